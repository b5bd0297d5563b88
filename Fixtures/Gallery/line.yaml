# Items grow as they near the middle, and a flick comes to rest with one of them centred.
size: [1180, 400]
backgroundColor: systemGroupedBackground
layout: {type: line}
cell:
  contentView:
    backgroundColor: "${color}"
    cornerRadius: 28
    cornerCurve: continuous
    shadowOpacity: 0.14
    shadowRadius: 10
    shadowOffset: [0, 6]
    subviews:
      - {type: image, image: "../Artwork/${image}.png", frame: [50, 30, 100, 100]}
      - {type: label, text: "${text}", textColor: "#3a2e2a", textAlignment: center, font: {size: 20, weight: semibold}, frame: [0, 144, 200, 28]}
sections:
  - items:
      - {text: Bear, image: bear, color: "#fdeedd"}
      - {text: Koala, image: koala, color: "#e1f3e4"}
      - {text: Fox, image: fox, color: "#dceeff"}
      - {text: Lion, image: lion, color: "#fff4cf"}
      - {text: Panda, image: panda, color: "#d9f2ee"}
      - {text: Owl, image: owl, color: "#fde4ea"}
      - {text: Frog, image: frog, color: "#e8e6ff"}
steps:
  - fling: [300, 0]
