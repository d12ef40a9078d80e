"""Files that other people wrote, with values read from them independently."""

import numpy as np
import pytest

import dynbem
from dynbem.airfoils.builtin import builtin_polars
from dynbem.airfoils.formats import read_polars
from dynbem.sections import section_coefficients

# File, angle in degrees, Mach, Reynolds, cl, cd.
SPOT_TABLE = """\
c81/naca0012_mbdyn.c81                      -11  0.2   1e6   -1.161   0.0196
c81/naca0012_mbdyn.c81                        8  0.9   1e6    0.695    0.183
c81/vr8_tab6.C81                            -40  0.5   1e6  -1.1371   0.8803
c81/vr8_tab6.C81                              0 0.61   1e6   -0.092    0.008
c81/naca23012_hart2.C81                       5  0.6   1e6   0.7845   0.0181
c81/naca23012_hart2.C81                      10  1.0   1e6   0.9599      0.3
c81/s809.c81                                -40    0   1e6    -0.51    0.674
c81/s809.c81                                4.1    1   1e6     0.54    0.014
xfoil/naca0012_re1e6.dat                     -4    0   1e6  -0.4278  0.00728
xfoil/naca0012_re1e6.dat                     10    0   1e6   1.0809  0.01498
xfoil/xf-clarky-il-500000.txt                -4    0   5e5  -0.0363  0.01091
xfoil/xf-clarky-il-500000.txt                 5    0   5e5    0.922  0.00976
xfoil/blade.e130.Re20000k.M0.5.pol       -0.916  0.5   2e7      0.3  0.00503
xfoil/blade.e130.Re20000k.M0.5.pol        2.118  0.5   2e7      0.7  0.00615
xflr5/naca63a012.dat                          5 0.19   4e6   0.5591  0.00745
xflr5/naca63a012.dat                         10 0.19   4e6   1.1105  0.01252
xflr5/AG24_T1_Re0.200_M0.00_N9.0.txt         -4    0   2e5  -0.2396  0.01541
xflr5/AG24_T1_Re0.200_M0.00_N9.0.txt          5    0   2e5   0.8283  0.01184
airfoiltools/xf-clarky-il-500000.csv         -5    0   5e5  -0.1391  0.01312
airfoiltools/xf-clarky-il-500000.csv         10    0   5e5   1.3447  0.01794
airfoiltools/xf-e63-il-50000-n5.csv          -4    0   5e4  -0.2833  0.07707
airfoiltools/xf-e63-il-50000-n5.csv           5    0   5e4   1.1388  0.02344
aerodyn15/multitabs.dat                       5    0   5e4   0.8259   0.0314
aerodyn15/multitabs.dat                       5    0   6e4   0.8572   0.0366
aerodyn15/IEA22_Polar_50.dat           5.151515    0   3e6 1.004057 0.008699
aerodyn15/IEA22_Polar_50.dat                 10    0   3e6 1.549385 0.012954
aerodyn15/DU25_A17.dat                        5    0 7.5e5    1.062   0.0079
aerodyn15/DU25_A17.dat                       10    0 7.5e5    1.442   0.0262
aerodyn13/DU25_A17.dat                      -13    0   1e6   -0.985   0.0567
aerodyn13/DU25_A17.dat                        5    0   1e6    1.062   0.0079
qblade/FFA-W3-211.plr                         5    0   1e7 0.975628 0.007905
qblade/FFA-W3-211.plr                         8    0   1e7 1.310421  0.01087
"""
SPOT_VALUES = [(name, *map(float, row)) for name, *row in map(str.split, SPOT_TABLE.splitlines())]
every_spot = pytest.mark.parametrize(("name", "alpha", "mach", "reynolds", "cl", "cd"), SPOT_VALUES)


@pytest.fixture
def in_kernel(shared, rotor_with):
    """The look-up of the compiled models, for a rotor that names one of the files."""

    def in_kernel(name):
        rotor = rotor_with(file=str(shared / "formats" / name), symmetric="63a012" in name)
        aero = dynbem.create_aero(rotor, "uniform")
        return lambda alpha_deg, mach, reynolds: section_coefficients(
            aero, np.radians(alpha_deg), mach, reynolds
        )

    return in_kernel


@every_spot
def test_spot_values_as_read(shared, name, alpha, mach, reynolds, cl, cd):
    polars = read_polars(shared / "formats" / name)
    # Two values of this file are quoted to six decimals, but stored with more.
    slack = 5e-7 if "IEA22" in name else 0
    assert abs(polars.at("cl", alpha, mach, reynolds) - cl) <= slack
    assert abs(polars.at("cd", alpha, mach, reynolds) - cd) <= slack
    conditions = {(curve.mach, curve.reynolds or 1e6) for curve in polars.curves}
    assert (mach, reynolds) in conditions


@every_spot
def test_spot_values_in_the_kernel(in_kernel, name, alpha, mach, reynolds, cl, cd):
    lift, drag = in_kernel(name)(alpha, mach, reynolds)
    assert lift == pytest.approx(cl, abs=0.002)
    assert drag == pytest.approx(cd, rel=0.002)


@pytest.mark.parametrize(
    ("name", "alpha"), [("aerodyn13/DU25_A17.dat", -13), ("xfoil/naca0012_re1e6.dat", 0)]
)
def test_a_repeated_angle_leaves_no_mark(in_kernel, name, alpha):
    near = in_kernel(name)(alpha + np.array([-1e-3, -1e-9, 0, 1e-9, 1e-3]), 0, 1e6)
    assert np.ptp(near, axis=1).max() < 3e-4


def test_drag_stays_between_its_neighbours(shared, in_kernel):
    curves = read_polars(shared / "formats/aerodyn15/multitabs.dat").of("cd")
    low, high = max(c.alpha_deg[0] for c in curves), min(c.alpha_deg[-1] for c in curves)
    alpha = np.arange(low, high, 0.01)
    tabulated = [curve.at(alpha) for curve in curves]
    look_up = in_kernel("aerodyn15/multitabs.dat")
    for reynolds in (1e3, 5e4, 5.5e4, 6e4, 1e8):
        drag = look_up(alpha, 0, reynolds)[1]
        assert (drag >= np.min(tabulated, axis=0) - 1e-6).all()
        assert (drag <= np.max(tabulated, axis=0) + 1e-6).all()


# Greatest angle, Mach numbers, and the greatest differences in cl and cd that the manual states.
@pytest.mark.parametrize(
    ("max_deg", "machs", "cl_gap", "cd_gap"),
    [
        (8, (0, 0.2, 0.3, 0.4, 0.5), 0.08, 0.009),
        (6, (0.6, 0.7, 0.75), 0.09, 0.011),
        (6, (0.8, 0.9, 1.0), 0.17, 0.07),
        (180, (0, 0.2, 0.3, 0.4, 0.5), 0.67, 0.21),
    ],
)
def test_builtin_against_a_helicopter_deck(shared, max_deg, machs, cl_gap, cd_gap):
    theirs = read_polars(shared / "formats/c81/naca0012_mbdyn.c81")
    ours, alpha = builtin_polars("naca0012"), np.arange(-max_deg, max_deg + 1)
    for name, most in (("cl", cl_gap), ("cd", cd_gap)):
        gaps = [ours.at(name, alpha, mach, 3e6) - theirs.at(name, alpha, mach) for mach in machs]
        assert np.abs(gaps).max() <= most
