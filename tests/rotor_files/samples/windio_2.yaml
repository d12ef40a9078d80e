windIO_version: '2.0'
name: A small turbine
assembly: {number_of_blades: 2}
components:
  hub: {diameter: 2.0, cone_angle: 3.0}
  blade:
    reference_axis:
      z: {grid: [0.0, 1.0], values: [0.0, 5.0]}
    outer_shape:
      chord: {grid: [0.0, 0.4, 1.0], values: [0.8, 0.6, 0.25]}
      twist: {grid: [0.0, 0.4, 1.0], values: [12.5, 4.0, -1.5]}
      airfoils:
        - {name: round, spanwise_position: 0.0, configuration: [default], weight: [1.0]}
        - {name: wing, spanwise_position: 0.4, configuration: [clean, rough], weight: [0.75, 0.25]}
        - {name: wing, spanwise_position: 1.0, configuration: [clean, rough], weight: [0.75, 0.25]}
airfoils:
  - name: round
    polars:
      - configuration: default
        re_sets:
          - re: 1e6
            cl: {grid: [-180, 180], values: [0.0, 0.0]}
            cd: {grid: [-180, 180], values: [0.5, 0.5]}
  - name: wing
    polars:
      - configuration: clean
        re_sets:
          - re: 2e6
            cl: {grid: [-10, 0, 12, 16], values: [-0.7, 0.45, 1.6, 1.3]}
            cd: {grid: [-10, 0, 16], values: [0.02, 0.007, 0.09]}
      - configuration: rough
        re_sets:
          - re: 2e6
            cl: {grid: [-10, 0, 12, 16], values: [-0.7, 0.25, 1.2, 1.3]}
            cd: {grid: [-10, 0, 16], values: [0.02, 0.011, 0.09]}
control:
  rated_rotor_speed: 80
