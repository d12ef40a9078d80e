# Frozen: hingeless.yaml with the defaults of format version 1 spelt out. Never edit it.
format_version: 1
name: rotor
rotor:
  n_blades: 3
  radius_m: 4.0
  chord_m: 0.25
  twist_deg: 0.0
  linear_twist_deg: 0.0
  pitch_reference_fraction: 0.75
  r_stations_m: []
  chord_stations_m: []
  twist_stations_deg: []
  n_elements: 10
  n_azimuths: 36
  quadrature: midpoint
  spin: ccw
  nominal_rpm: 500.0
  tip_loss: true
  tip_loss_factor: 0.97
  reverse_flow: polar
airfoil: {builtin: naca0012, profile_drag_add: 0.0}
inflow: {model: pitt_peters, wake_rotation: true, ground_effect: false, ground_effect_gain: 1.0, ground_effect_floor: 0.6}
control: {swashplate_pitch_gain_rad: 1.0, cyclic_lon_deg: 0.0, cyclic_lon_forward_deg: 0.0, cyclic_lat_deg: 0.0,
  cyclic_lon_sign: 1, cyclic_lat_sign: 1}
mount:
  shaft_axis: [0.0, 0.0, -1.0]
  shaft_tilt_deg: 0.0
hub:
  type: hingeless
  blade_motion: quasi_static
  precone_deg: 0.0
  hinge_offset_fraction: 0.0
  flap_frequency_per_rev: 1.12
  flap_stop_up_deg: 30.0
  flap_stop_down_deg: 30.0
  pitch_flap_coupling_deg: 0.0
  inertia_relief: true
  gravity: true
  blade_mass:
    r_stations_m: [0.0, 4.0]
    stations_kg_per_m: [6.0, 4.0]
  lag: {damper_Nms_per_rad: 0.0, stop_lag_deg: 30.0, stop_lead_deg: 30.0, omega_nr_rad_s: 0.0, frequency_per_rev: 0.7}
autorotation: {friction_Nm: 0.0, friction_Nms_per_rad: 0.0}
wake: {preset: normal, stretching: true}
