package UH1 "The helicopter of flight.py, airframe.py and autopilot.py, which give the sources"
  constant Real pi = 2*asin(1);
  constant Real g(unit = "m/s2") = 9.81;
  constant Real rho(unit = "kg/m3") = 1.225;
  constant Real rotor_speed(unit = "rad/s") = 324*pi/30;

  model Flight "Lift-off, hover, acceleration to 40 m/s, engine failure and autorotation"
    parameter Real main_hub[3](each unit = "m") = {0.1, 0, -2};
    parameter Real tail_hub[3](each unit = "m") = {-8.69, -0.39, -2.03};
    parameter Real down_the_shaft[3] = {-sin(5*pi/180), 0, cos(5*pi/180)};
    parameter Real tail_gearing = 5.123;

    Airframe body;
    Autopilot autopilot(
      height = body.skid_height, position = body.position, velocity = body.velocity,
      attitude = body.attitude, rate = body.rate, omega = main.omega);
    uh1_main_pitt_peters_free_spin_stick main(
      v_hub = body.velocity + body.R*cross(body.rate, main_hub), R_hub = body.R, rate = body.rate,
      height = -body.position[3] - body.R[3, :]*main_hub, wind = zeros(3),
      omega_start = rotor_speed, motor_torque = shaft_torque,
      stick_collective = lever, stick_lon = stick_forward, stick_lat = stick_right);
    uh1_tail_uniform_stick tail(
      v_hub = body.velocity + body.R*cross(body.rate, tail_hub), R_hub = body.R, rate = body.rate,
      wind = zeros(3), omega = tail_gearing*main.omega,
      stick_collective = pedals, stick_lon = 0, stick_lat = 0);
    Real shaft_torque(unit = "N.m") = engine_torque - tail_gearing*tail.Q
      "What the airframe feels, which is not main.Q while the speed changes";

    // The instruments, named as in flight.py.
    output Real height = body.skid_height, speed = body.velocity[1], climb = -body.velocity[3];
    output Real roll = body.attitude[1]*180/pi, pitch = body.attitude[2]*180/pi;
    output Real yaw = body.attitude[3]*180/pi, rpm = main.omega*30/pi;
    output Real main_power = main.power/1e3, tail_power = tail.power/1e3;
    output Real main_thrust = main.thrust/1e3, tail_thrust = tail.thrust/1e3;
    output Real lever = autopilot.lever, pedals = autopilot.pedals;
    output Real stick_forward = autopilot.stick_forward, stick_right = autopilot.stick_right;
    output Real engine_torque = autopilot.engine_torque;
  equation
    body.force = main.F + tail.F;
    body.moment = cross(body.R*main_hub, main.F) + main.M + shaft_torque*body.R*down_the_shaft
      + cross(body.R*tail_hub, tail.F) + tail.M + tail.M_spin;
    annotation(experiment(StopTime = 170, Interval = 0.1, Tolerance = 1e-6));
  end Flight;

  model Airframe "A rigid body with drag and skids. World axes are NED, body axes forward, right, down"
    parameter Real mass(unit = "kg") = 3500;
    parameter Real inertia[3](each unit = "kg.m2") = {3500, 14000, 12000};
    parameter Real surfaces[:, 3](each unit = "m") = {{0, 0, 0}, {-5.73, 0, -0.18}, {-7.95, 0, -1.19}};
    parameter Real areas[:, 3](each unit = "m2") = {{2, 10, 8}, {0, 0, 2.03*2}, {0, 1.04*2, 0}};
    parameter Real drop(unit = "m") = 1.5;
    parameter Real skids[:, 3](each unit = "m") =
      {{1.4, 1.3, drop}, {1.4, -1.3, drop}, {-1.4, 1.3, drop}, {-1.4, -1.3, drop}};
    parameter Real stiffness(unit = "N/m") = 1e5, damping(unit = "s/m") = 1.5;
    parameter Real friction = 0.5, slip_speed(unit = "m/s") = 0.3;

    input Real force[3](each unit = "N"), moment[3](each unit = "N.m") "Of the rotors, world axes";
    Real position[3](start = {0, 0, mass*g/(4*stiffness) - drop}, each fixed = true);
    Real velocity[3](each start = 0, each fixed = true) "World axes";
    Real R[3, 3](start = identity(3), each fixed = true) "Turns body axes into world axes";
    Real rate[3](each start = 0, each fixed = true) "Body axes";
    Real attitude[3] = {atan2(R[3, 2], R[3, 3]), -asin(R[3, 1]), atan2(R[2, 1], R[1, 1])};
    Real skid_height = -position[3] - drop;
  protected
    Real air[3, 3], drag[3, 3], drag_moment[3, 3] "At each surface, body axes";
    Real slip[4, 3], load[4], contact[4, 3], contact_moment[4, 3] "At each skid, world axes";
  equation
    for i in 1:3 loop
      air[i] = -transpose(R)*velocity - cross(rate, surfaces[i]);
      drag[i] = 0.5*rho*sqrt(air[i]*air[i])*air[i] .* areas[i];
      drag_moment[i] = cross(surfaces[i], drag[i]);
    end for;
    for i in 1:4 loop
      slip[i] = velocity + R*cross(rate, skids[i]);
      load[i] = stiffness*max(position[3] + R[3]*skids[i], 0)*max(1 + damping*slip[i, 3], 0);
      contact[i, 1:2] =
        -load[i]*friction*slip[i, 1:2]/sqrt(slip[i, 1]^2 + slip[i, 2]^2 + slip_speed^2);
      contact[i, 3] = -load[i];
      contact_moment[i] = cross(R*skids[i], contact[i]);
    end for;

    der(position) = velocity;
    der(R) = R*skew(rate);
    mass*der(velocity) = {0, 0, mass*g} + force + R*(ones(3)*drag) + ones(4)*contact;
    inertia .* der(rate) + cross(rate, inertia .* rate) =
      transpose(R)*(moment + ones(4)*contact_moment) + ones(3)*drag_moment;
  end Airframe;

  block Autopilot "Five loops, each with an integral term that finds its trim"
    parameter Real climb_start[:] = {4, 20, 60}, climb_end[:] = {9, 35, 120} "s";
    parameter Real climb_gain[:](each unit = "m") = {1, 29, 420};
    input Real height, position[3], velocity[3], attitude[3], rate[3], omega;
    output Real lever, stick_forward, stick_right, pedals, engine_torque;
    Real lever_trim, pitch_trim, roll_trim, pedal_trim, torque_trim;
  protected
    Real too_low = climb_gain*ramp(time, climb_start, climb_end) - height;
    Real sinking = climb_gain*ramp_rate(time, climb_start, climb_end) + velocity[3];
    Real too_fast = velocity[1] - 40*ramp(time, 45, 75);
    Real overspeed = omega - rotor_speed;
    Real running = 1 - ramp(time, 130, 131);
    Real gliding = ramp(time, 130.7, 131.7);
    Real for_height = 0.36*ramp(time, 1, 5) + 0.06*too_low + 0.1*sinking;
    Real for_rotor = 0.12 + 0.04*overspeed;
  initial equation
    {lever_trim, pitch_trim, roll_trim, pedal_trim, torque_trim} = zeros(5);
  equation
    lever = lever_trim + (1 - gliding)*for_height + gliding*for_rotor;
    stick_forward = -0.2 + 4*(attitude[2] - pitch_trim - 0.06*too_fast) + 3*rate[2];
    stick_right = -2*(attitude[1] - roll_trim + 0.02*position[2] + 0.08*velocity[2]) - 0.6*rate[1];
    engine_torque = running*max(7000 + torque_trim - 15000*overspeed, 0);
    pedals = 0.35 + 1.6e-5*engine_torque + pedal_trim + 1.5*attitude[3] + 0.7*rate[3];

    der(lever_trim) = (1 - gliding)*0.015*too_low + gliding*0.006*overspeed;
    der(pitch_trim) = 0.012*too_fast;
    der(roll_trim) = -0.002*position[2];
    der(pedal_trim) = 0.5*attitude[3];
    der(torque_trim) = -15000*overspeed;
  end Autopilot;

  function ramp "From 0 at t0 to 1 at t1, with no slope at either"
    input Real t, t0, t1;
    output Real y;
  protected
    Real share = min(max((t - t0)/(t1 - t0), 0), 1);
  algorithm
    y := share^2*(3 - 2*share);
  end ramp;

  function ramp_rate "The slope of ramp"
    input Real t, t0, t1;
    output Real y;
  protected
    Real share = min(max((t - t0)/(t1 - t0), 0), 1);
  algorithm
    y := 6*share*(1 - share)/(t1 - t0);
  end ramp_rate;
end UH1;
