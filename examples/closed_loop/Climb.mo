model Climb "A mass that climbs to a height and settles there, under a collective law"
  parameter Real mass(unit = "kg") = 3500;
  parameter Real target(unit = "m") = 10 "Height of the hub to hold";
  parameter Real hover(unit = "rad") = 0.09 "A guess of the collective in hover";
  parameter Real kp(unit = "rad/m") = 0.008;
  parameter Real kd(unit = "rad.s/m") = 0.014;
  parameter Real ki(unit = "rad/(m.s)") = 0.002;
  constant Real g(unit = "m/s2") = 9.81;

  uh1_main_pitt_peters rotor(chord_scale = 1.1, height = height);

  Real height(unit = "m", start = 5, fixed = true);
  Real climb(unit = "m/s", start = 0, fixed = true);
  Real trim(unit = "rad", start = 0, fixed = true) "The integral term";
equation
  rotor.collective = hover + kp*(target - height) - kd*climb + trim;
  rotor.tilt_lon = 0;
  rotor.tilt_lat = 0;
  rotor.omega = 34;
  rotor.v_hub = {0, 0, -climb};
  rotor.wind = zeros(3);
  rotor.R_hub = identity(3);
  rotor.rate = zeros(3);

  der(trim) = ki*(target - height);
  der(height) = climb;
  mass*der(climb) = -rotor.F[3] - mass*g;
  annotation(experiment(StopTime = 20, Tolerance = 1e-8));
end Climb;
