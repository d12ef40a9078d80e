name: A small turbine
assembly: {number_of_blades: 2}
components:
  hub: {diameter: 2.0, cone_angle: 0.05}
  blade:
    outer_shape_bem:
      airfoil_position: {grid: [0.0, 0.4, 1.0], labels: [round, wing, wing]}
      chord: {grid: [0.0, 0.4, 1.0], values: [0.8, 0.6, 0.25]}
      twist: {grid: [0.0, 0.4, 1.0], values: [0.2181661565, 0.0698131701, -0.0261799388]}
      reference_axis:
        z: {grid: [0.0, 1.0], values: [0.0, 5.0]}
airfoils:
  - name: round
    polars:
      - configuration: Default
        re: 1e6
        c_l: {grid: &ends [-3.14, 3.14], values: [0.0, 0.0]}
        c_d: {grid: *ends, values: [0.5, 0.5]}
  - name: wing
    polars:
      - configuration: Default
        re: 2e6
        c_l: {grid: [-0.1745329252, 0.0, 0.2094395102, 0.2792526803], values: [-0.7, 0.4, 1.5, 1.3]}
        c_d: {grid: [-0.1745329252, 0.0, 0.2792526803], values: [0.02, 0.008, 0.09]}
control:
  torque: {VS_maxspd: 8.37758041}
