# Bell UH-1H tail rotor: a two-blade seesaw that pushes the tail to the right.
# Every number is an estimate, typical of the type and not taken from a report.
format_version: 1
name: uh1_tail
description: UH-1H tail rotor, teetering (estimated)

rotor:
  n_blades: 2
  radius_m: 1.295                 # estimate
  root_cutout_fraction: 0.2       # estimate
  chord_m: 0.214                  # estimate
  nominal_rpm: 1654               # estimate
  spin: cw                        # estimate; seen from the right, so the top blade moves forward
  n_elements: 4
  quadrature: gauss
  n_azimuths: 12

airfoil:
  builtin: naca0012               # estimate

inflow:
  model: uniform

mount:
  shaft_axis: [0, 1, 0]           # thrust to the right, against a counter-clockwise main rotor

control:                          # `stick_collective` is the pedals: 0 full right, 1 full left
  collective_min_deg: -10         # estimate
  collective_max_deg: 19          # estimate

flap:
  I_blade_flap_kgm2: 1.7          # estimate: a uniform blade of 3 kg

hub:
  type: teetering
  blade_motion: quasi_static
  flap_stop_up_deg: 12            # estimate
  pitch_flap_coupling_deg: 35     # estimate

autorotation:
  I_ode_kgm2: 3.4                 # estimate: both blades
