# Frozen: every later release must read this file as it stands. Never edit it.
format_version: 1
rotor:
  n_blades: 2
  radius_m: 5.0
  root_cutout_fraction: 0.15
  chord_m: 0.35
  twist_deg: 1.5
  linear_twist_deg: -8
airfoil:
  CL0: 0.05
  CL_alpha_per_rad: 5.8
  CD0: 0.01
  alpha_stall_deg: 15
  polar_csv: polar.csv
control:
  cyclic_lon_deg: 9
  cyclic_lon_forward_deg: 12
  cyclic_lat_deg: 8
flap:
  I_blade_flap_kgm2: 220
  omega_nr_rad_s: 2
  feedback: false
hub:
  type: teetering
  bell_bar: {mixing_ratio: 0.2, time_constant_s: 3}
pitch_actuation:
  servoflap:
    I_theta_kgm2: 0.2
    damper_Nms_per_rad: 20
    ac_offset_m: 0.01
    blade_Cm_AC: -0.01
    flap: {C_M_delta_per_rad: -0.5, r_inner_m: 3.2, r_outer_m: 4.2}
