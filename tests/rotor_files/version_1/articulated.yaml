# Frozen: every later release must read this file as it stands. Never edit it.
format_version: 1
name: articulated
description: With teetering.yaml and hingeless.yaml, every key of format version 1
rotor:
  n_blades: 4
  radius_m: 6.0
  root_cutout_m: 1.2
  chord_m: 0.4
  pitch_reference_fraction: 0.7
  r_stations_m: [1.2, 4.0, 6.0]
  chord_stations_m: [0.4, 0.38, 0.3]
  twist_stations_deg: [5.0, 0.5, -2.5]
  n_elements: 6
  n_azimuths: 16
  quadrature: gauss
  spin: cw
  nominal_rpm: 330
  tip_loss: false
  tip_loss_factor: 0.96
  reverse_flow: zero
airfoil:
  sections:
    - {r_m: 1.2, CL0: 0.1, CL_alpha_per_rad: 5.7, CD0: 0.012, alpha_stall_deg: 14}
    - {r_m: 2.0, polar_csv: polar.csv, compressibility: none}
    - {r_m: 3.0, file: [polar.csv], symmetric: false}
    - r_m: 4.0
      table:
        - alpha_deg: [-10, 0, 12, 16]
          cl: [-1.0, 0.0, 1.2, 1.0]
          cd: [0.02, 0.01, 0.02, 0.1]
          cm: [0.0, 0.0, -0.01, -0.08]
          mach: 0.3
          reynolds: 3000000
    - {r_fraction: 0.9, builtin: naca0012}
  symmetric: false
  compressibility: prandtl_glauert
  profile_drag_add: 0.002
  designation: a note
  source: a note
  Re_design: 1000000
  Re_operating: 2000000
  CD_structural: 0
inflow:
  model: oye
  descent_curve: buhl
  wake_rotation: false
  tau1_s: 0.4
  ground_effect: true
  ground_effect_gain: 0.9
  ground_effect_floor: 0.7
control:
  swashplate_pitch_gain_rad: 0.9
  swashplate_phase_deg: -80
  collective_min_deg: 1
  collective_max_deg: 15
  cyclic_lon_sign: -1
  cyclic_lat_sign: -1
  cyclic_kinematics:
    tilt_forward_deg: 7
    tilt_aft_deg: 5
    tilt_right_deg: 4
    tilt_left_deg: 3
    linkage: [[1.4, -0.2], [0.3, 1.5]]
  axle_attachment_length_m: 1
  K_cyc: 1
  servo_slew_rate_deg_s: 500
  servo_travel_deg: 100
  kaman_flap: a note
mount:
  shaft_axis: [0.1, 0, -1]
  shaft_tilt_deg: 3
hub:
  type: articulated
  blade_motion: individual
  precone_deg: 1
  hinge_offset_fraction: 0.04
  flap_stop_up_deg: 25
  flap_stop_down_deg: 5
  pitch_flap_coupling_deg: 15
  inertia_relief: false
  gravity: false
  blade_mass: {mass_kg: 45, static_moment_kgm: 120}
  lag:
    hinge_offset_fraction: 0.05
    damper_Nms_per_rad: 1500
    stop_lag_deg: 14
    stop_lead_deg: 9
    inertia_kgm2: 440
    omega_nr_rad_s: 3
  elastic_flap: {frequency_per_rev: 2.8, damping_ratio: 0.01, tip_limit_deg: 3}
  elastic_torsion:
    frequency_per_rev: 5.5
    damping_ratio: 0.03
    tip_limit_deg: 5
    axis_chord_fraction: 0.24
    inertia_kgm2: 0.5
autorotation:
  I_ode_kgm2: 2400
  friction_Nm: 20
  friction_Nms_per_rad: 2
  omega_min_rad_s: 1
  omega_eq_rad_s: 30
wake:
  preset: coarse
  step_deg: 12
  n_elements: 10
  core_fraction: 0.12
  revolutions: 6
  stretching: false
  core_growth: 0.1
inertia: {mass_kg: 5}
