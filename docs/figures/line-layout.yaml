size: [800, 280]
backgroundColor: {light: "#f2f2f7", dark: "#1c1c1e"}
layout: {type: line, itemSize: [150, 150], minimumLineSpacing: 40, activeDistance: 190}
cell:
  contentView:
    backgroundColor: "${color}"
    cornerRadius: 22
    cornerCurve: continuous
    shadowOpacity: 0.14
    shadowRadius: 8
    shadowOffset: [0, 5]
    subviews:
      - {type: image, image: "../../Fixtures/Artwork/${image}.png", frame: [33, 18, 84, 84]}
      - {type: label, text: "${text}", textColor: "#3a2e2a", textAlignment: center, font: {size: 16, weight: semibold}, frame: [0, 110, 150, 22]}
sections:
  - items:
      - {text: Bear, image: bear, color: "#fdeedd"}
      - {text: Koala, image: koala, color: "#e1f3e4"}
      - {text: Fox, image: fox, color: "#dceeff"}
      - {text: Lion, image: lion, color: "#fff4cf"}
      - {text: Panda, image: panda, color: "#d9f2ee"}
      - {text: Owl, image: owl, color: "#fde4ea"}
      - {text: Frog, image: frog, color: "#e8e6ff"}
contentOffset: [55, 0]
steps:
  - fling: [290, 0]
  - fling: [460, 0]
  - fling: [40, 0]
figure:
  title: A line layout scrolls, and rests with an item centred
  animate: true
