"""One small polar, written in every format that the readers know."""

ROWS = [
    (-180.0, 0.0, 0.03, 0.0),
    (-20.0, -0.75, 0.31, 0.08),
    (-5.0, -0.35, 0.011, -0.04),
    (0.0, 0.2, 0.007, -0.05),
    (7.5, 1.0, 0.0125, -0.06),
    (30.0, 0.95, 0.55, -0.2),
    (180.0, 0.0, 0.03, 0.0),
]


def block(rows, template="{:9.3f} {:9.4f} {:9.5f} {:9.4f}"):
    return "".join(template.format(*row) + "\n" for row in rows)


def plain(rows):
    return "alpha_deg,cl,cd,cm,note\n" + block(rows, "{},{},{},{},ok")


def airfoiltools(rows):
    preamble = "Xfoil polar.\nAirfoil,test\nReynolds number,500000\nMach,0\nMax Cl/Cd alpha,7.5\n\n"
    return preamble + "Alpha,Cl,Cd,Cdp,Cm,Top_Xtr\n" + block(rows, "{},{},{},0.001,{},0.5")


def xfoil(rows, mach=0.0, millions=0.5):
    return (
        "  XFOIL  Version 6.99\n\n Calculated polar for: test\n\n"
        f" Mach = {mach:7.3f}     Re = {millions:9.3f} e 6     Ncrit =   9.000\n\n"
        "  alpha    CL     CD     CDp    CM    Top_Xtr  Bot_Xtr\n ------ ------ ------\n"
    ) + block(rows, "{:8.3f} {:8.4f} {:9.5f}   0.00100 {:8.4f}   0.5000   0.6000")


def xflr5_csv(rows):
    return (
        "xflr5 v6.47\n Calculated polar for: test\n Mach = 0.000  Re = 0.500 e 6  Ncrit = 9.000\n"
        "alpha,CL,CD,CDp,Cm,Top Xtr,Bot Xtr\n"
    ) + block(rows, "{:8.3f},{:8.4f},{:9.5f},  0.00100,{:8.4f},  0.5000,  0.6000,  0.0000")


def aerodyn15(rows, tables=((0.5, 0),)):
    heading = "! test\n2 NumCoords\n0.25 0\n1.0 0\n" + f"{len(tables)} NumTabs ! count\n"
    return heading + "".join(
        f"{millions} Re\n{control} UserProp\nFalse InclUAdata\n{len(rows)} NumAlf\n! Alpha Cl Cd\n"
        + block(rows)
        for millions, control in tables
    )


def aerodyn13_ccblade(rows, millions=(0.5,)):
    return f"test\ntest\ntest\n{len(millions)} Number of airfoil tables in this file\n" + "".join(
        f"{number} Reynolds number in millions\n" + "0.0 a parameter\n" * 8 + block(rows) + "EOT\n"
        for number in millions
    )


def aerodyn13_fast(rows, millions=(0.5,)):
    ids = " ".join(map(str, millions))
    return (
        f"test\ntest\n{len(millions)} Number of airfoil tables in this file\n"
        f"{ids} Table ID parameter\n"
        + f"{ids} a parameter\n" * 10
        + block(rows, "{0}" + " {1} {2} {3}" * len(millions))
    )


def qblade(rows):
    return (
        "-----QBlade Polar File-----\ntest POLARNAME - name\nfalse ISDECOMPOSED - flag\n"
        "REYNOLDS 5.0000E+05 - the list\n-----Polar Data-----\nAOA CL CD CM\n"
    ) + block(rows)


def c81(rows, n_mach=11):
    """Full seven-character fields, so that neighbours touch. All Mach numbers are alike."""

    def record(first, values):
        fields = [f"{value:7.5f}"[:7] for value in values]
        cards = ["".join(fields[start : start + 9]) for start in range(0, len(fields), 9)]
        return f"{first:>7}" + ("\n" + " " * 7).join(cards) + "\n"

    text = f"{'TEST':30}" + f"{n_mach:2}{len(rows):2}" * 3 + "\n"
    for column in (1, 2, 3):
        text += record("", [index / 20 for index in range(n_mach)])
        text += "".join(record(row[0], [row[column]] * n_mach) for row in rows)
    return text


WRITERS = (
    plain,
    airfoiltools,
    xfoil,
    xflr5_csv,
    aerodyn15,
    aerodyn13_ccblade,
    aerodyn13_fast,
    qblade,
    c81,
)
