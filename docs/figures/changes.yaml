size: [360, 360]
backgroundColor: {light: "#f2f2f7", dark: "#1c1c1e"}
x-grid: &grid {itemSize: [64, 64], minimumLineSpacing: 20, minimumInteritemSpacing: 20, sectionInset: {top: 64, left: 64, right: 64}}
layout: *grid
cell: {type: label, text: "${text}", textAlignment: center, textColor: white, font: {size: 22, weight: semibold}, backgroundColor: "${color}", cornerRadius: 32}
sections:
  - items:
      - {text: 1, color: systemRed}
      - {text: 2, color: systemOrange}
      - {text: 3, color: systemGreen}
      - {text: 4, color: systemMint}
      - {text: 5, color: systemCyan}
      - {text: 6, color: systemBlue}
      - {text: 7, color: systemIndigo}
      - {text: 8, color: systemPurple}
      - {text: 9, color: systemBrown}
steps:
  - setLayout: {type: circle, itemSize: [64, 64], radius: 124, startAngle: -90}
  - update: {insert: [{at: [0, 3], item: {text: +, color: systemGray}}]}
  - update: {delete: [[0, 3]]}
  - setLayout: *grid
figure:
  title: A grid becomes a circle, which gains an item and loses it
  animate: true
