# A cell's three layers. The tiger is selected, and a finger is on the pig.
device: iphone-16
layout: {type: flow, itemSize: [90, 90], sectionInset: 50, headerReferenceSize: [0, 44]}
cell:
  backgroundView: {backgroundColor: systemOrange}
  selectedBackgroundView: {backgroundColor: systemGreen}
  highlightedBackgroundColor: systemYellow
  contentView:
    backgroundColor: white
    borderWidth: 2
    borderColor: lightGray
    transform: {scale: 0.8}
    subviews:
      - {type: image, image: "../Artwork/${text}.png", frame: center, transform: {scale: 0.7}}
supplementaryViews:
  header:
    backgroundColor: secondarySystemBackground
    subviews:
      - {type: label, text: "${title}", font: {size: 20, weight: bold}, insets: {left: 50, right: 50}}
sections:
  - {title: Far away, items: [lion, tiger, panda, koala, monkey, bear]}
  - {title: Close to home, items: [fox, owl, rabbit, frog, pig, cat]}
steps:
  - tap: [0, 1]
  - touchDown: [1, 4]
