# A layout that is not a grid at all, with a decoration in the middle.
size: [480, 480]
layout:
  type: circle
  decorations: [{kind: ring, frame: [42, 42, 396, 396]}]
decorationViews:
  ring:
    cornerRadius: 198
    borderWidth: 12
    borderColor: systemRed
    subviews:
      - {type: label, text: Twelve friends, textAlignment: center, font: {size: 26, weight: bold}}
cell:
  contentView:
    backgroundColor: white
    cornerRadius: 35
    shadowOpacity: 0.22
    shadowRadius: 4
    shadowOffset: [0, 2]
    subviews: [{type: image, image: "../Artwork/${text}.png", insets: 9}]
sections:
  - items: [lion, koala, fox, frog, bear, pig, tiger, owl, monkey, panda, cat, rabbit]
