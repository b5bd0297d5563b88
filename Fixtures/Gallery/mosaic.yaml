# Groups within groups: one large item beside two small ones, a row of three, and the first again, mirrored.
size: [400, 800]
x-tile: &tile {width: {fractionalWidth: 1}, height: {fractionalHeight: 1}, contentInsets: 3}
x-large: &large {<<: *tile, width: {fractionalWidth: 0.6667}}
x-pair: &pair {axis: vertical, width: {fractionalWidth: 0.3333}, height: {fractionalHeight: 1}, count: 2, subitems: [*tile]}
layout:
  type: compositional
  section:
    contentInsets: 5
    group:
      axis: vertical
      width: {fractionalWidth: 1}
      height: 790
      subitems:
        - {width: {fractionalWidth: 1}, height: 263, subitems: [*large, *pair]}
        - {width: {fractionalWidth: 1}, height: 132, count: 3, subitems: [*tile]}
        - {width: {fractionalWidth: 1}, height: 263, subitems: [*pair, *large]}
        - {width: {fractionalWidth: 1}, height: 132, count: 3, subitems: [*tile]}
cell:
  contentView:
    backgroundColor: "${color}"
    cornerRadius: 16
    cornerCurve: continuous
    subviews: [{type: image, image: "../Artwork/${image}.png", frame: center, transform: {scale: "${zoom}"}}]
sections:
  - items:
      - {image: lion, color: "#fff0c2", zoom: 1.5}
      - {image: koala, color: "#e1f3e4", zoom: 0.8}
      - {image: fox, color: "#dceeff", zoom: 0.8}
      - {image: pig, color: "#e8e6ff", zoom: 0.8}
      - {image: panda, color: "#d9f2ee", zoom: 0.8}
      - {image: frog, color: "#fde4ea", zoom: 0.8}
      - {image: cat, color: "#fdeedd", zoom: 0.8}
      - {image: monkey, color: "#e1f3e4", zoom: 0.8}
      - {image: tiger, color: "#dceeff", zoom: 1.5}
      - {image: owl, color: "#fff0c2", zoom: 0.8}
      - {image: rabbit, color: "#e8e6ff", zoom: 0.8}
      - {image: bear, color: "#d9f2ee", zoom: 0.8}
