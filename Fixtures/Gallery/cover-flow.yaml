# Attributes from any source can be drawn. These turn the cards in true perspective.
size: [900, 380]
appearance: dark
backgroundColor: secondarySystemBackground
layout:
  type: attributes
  contentSize: [900, 380]
  elements:
    - {indexPath: [0, 0], center: [90, 190], size: [200, 240], zIndex: 0, transform3D: {rotateY: 58, perspective: 500}}
    - {indexPath: [0, 1], center: [175, 190], size: [200, 240], zIndex: 1, transform3D: {rotateY: 58, perspective: 500}}
    - {indexPath: [0, 2], center: [260, 190], size: [200, 240], zIndex: 2, transform3D: {rotateY: 58, perspective: 500}}
    - {indexPath: [0, 3], center: [450, 190], size: [200, 240], zIndex: 3, transform3D: {scale: 1.15}}
    - {indexPath: [0, 4], center: [640, 190], size: [200, 240], zIndex: 2, transform3D: {rotateY: -58, perspective: 500}}
    - {indexPath: [0, 5], center: [725, 190], size: [200, 240], zIndex: 1, transform3D: {rotateY: -58, perspective: 500}}
    - {indexPath: [0, 6], center: [810, 190], size: [200, 240], zIndex: 0, transform3D: {rotateY: -58, perspective: 500}}
cell:
  contentView:
    backgroundColor: "${color}"
    cornerRadius: 18
    shadowOpacity: 0.55
    shadowRadius: 12
    shadowOffset: [0, 4]
    subviews:
      - {type: image, image: "../Artwork/${image}.png", frame: [50, 48, 100, 100]}
      - {type: label, text: "${text}", textColor: "#3a2e2a", textAlignment: center, font: {size: 24, weight: bold}, frame: [0, 168, 200, 32]}
sections:
  - items:
      - {text: Pig, image: pig, color: "#e8e6ff"}
      - {text: Rabbit, image: rabbit, color: "#dceeff"}
      - {text: Monkey, image: monkey, color: "#e1f3e4"}
      - {text: Tiger, image: tiger, color: "#fff4cf"}
      - {text: Frog, image: frog, color: "#fde4ea"}
      - {text: Cat, image: cat, color: "#fdeedd"}
      - {text: Owl, image: owl, color: "#d9f2ee"}
