# A JPEG of 180 × 180 pixels and a label in each cell, which is as tall as the two need.
device: iphone-16
layout: {estimatedItemSize: [110, 140], minimumLineSpacing: 20, sectionInset: {top: 4, left: 18, right: 18}, headerReferenceSize: [0, 72]}
supplementaryViews:
  header: {type: label, text: Fruit, font: {style: largeTitle, weight: bold}, insets: {left: 18, right: 18}}
cell:
  contentView:
    width: 110
    subviews:
      - type: stack
        axis: vertical
        spacing: 7
        subviews:
          - {type: image, image: "../Artwork/${image}.jpg", height: 110, cornerRadius: 20, cornerCurve: continuous, clipsToBounds: true}
          - {type: label, text: "${text}", font: {style: subheadline}, textAlignment: center, numberOfLines: 0}
sections:
  - items:
      - {text: Apple, image: apple}
      - {text: Banana, image: banana}
      - {text: Cherries, image: cherries}
      - {text: Grapes, image: grapes}
      - {text: Kiwi, image: kiwi}
      - {text: Lemon, image: lemon}
      - {text: Orange, image: orange}
      - {text: Pear, image: pear}
      - {text: Melon, image: watermelon}
