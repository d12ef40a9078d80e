"""Individual blades, followed in time.

One evaluation is `kinematics.place_blades`, `airloads.load_blades` in an induced velocity that the
caller supplies, and `motion.move_blades`; `hub_loads.write_hub_loads` then gives the outputs.
Lanes run along a blade for the airloads, and across the blades for everything else.
"""
