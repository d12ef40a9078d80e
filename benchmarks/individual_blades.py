"""Individual blades in the native FMU, from a C host. The peer has none to compare with.

Runs on Linux.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Row, report
from native_fmu import STEP, c_host_times

from dynbem.rotor_definition import builtin_rotors, load
from dynbem_fmu.native.targets import X86_SETS

CASES = {
    "mi8_main": "Mi-8: five articulated blades, 4 Gauss points, Mach decks",
    "uh1_main": "UH-1: seesaw, bar, two elastic modes, 8 Gauss points",
}


def times(folder: Path, name: str, motion: str, instruction_set: str = "") -> dict[str, float]:
    rotor, text = folder / f"{name}_{motion}.yaml", builtin_rotors()[name].read_text("utf-8")
    for given in ("quasi_static", "individual"):
        text = text.replace(f"blade_motion: {given}", f"blade_motion: {motion}")
    rotor.write_text(text, "utf-8")
    omega = load(rotor).rotor.nominal_omega_rad_s
    return c_host_times(rotor, "pitt_peters", instruction_set, omega)


def real_time(seconds: float) -> str:
    return f"{STEP / seconds:.0f}× real time"


def rows(folder: Path) -> list[Row]:
    found, against = [], "quasi-static flapping"
    for name, case in CASES.items():
        blades, disc = times(folder, name, "individual"), times(folder, name, "quasi_static")
        step = blades["step"]
        found.append(Row(f"1 ms step, {case}", step, against, disc["step"], real_time(step)))
        for key, label in (
            ("evaluate", "Model Exchange evaluation"),
            ("instantiate", "Settled start"),
        ):
            found.append(Row(f"{label}, the same", blades[key], against, disc[key]))
    for name in X86_SETS:
        if step := times(folder, "mi8_main", "individual", name).get("step"):
            found.append(Row(f"1 ms step, Mi-8, `DYNBEM_ISA={name}`", step, note=real_time(step)))
    return found


def main() -> None:
    with TemporaryDirectory() as name:
        report(rows(Path(name)))


if __name__ == "__main__":
    main()
