size: [200, 200]
scale: 3
layout: {itemSize: [110, 110]}
cell:
  backgroundView: {backgroundColor: systemOrange, cornerRadius: 16}
  selectedBackgroundView: {backgroundColor: systemGreen, cornerRadius: 16}
  contentView:
    backgroundColor: "#fff4d6"
    cornerRadius: 10
    transform: {scale: 0.8}
    subviews:
      - {type: image, image: ../../Fixtures/Artwork/tiger.png, frame: [19, 8, 72, 72]}
      - {type: label, text: Tiger, textColor: "#3a2e2a", textAlignment: center, font: {size: 15, weight: semibold}, frame: [0, 81, 110, 20]}
sections: [{items: 1}]
selected: [[0, 0]]
figure:
  title: The layers of a selected cell
  explode: [0, 0]
