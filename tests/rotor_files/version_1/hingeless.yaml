# Frozen: every later release must read this file as it stands. Never edit it.
format_version: 1
rotor: {n_blades: 3, radius_m: 4.0, chord_m: 0.25, nominal_rpm: 500}
airfoil: {builtin: naca0012}
hub:
  type: hingeless
  flap_frequency_per_rev: 1.12
  blade_mass: {r_stations_m: [0, 4], stations_kg_per_m: [6, 4]}
  lag: {frequency_per_rev: 0.7}
