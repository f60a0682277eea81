image: map-flat.png
resolution: 0.05
origin: [-9.0, -6.5, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
