size: [296, 360]
backgroundColor: {light: "#f2f2f7", dark: "#1c1c1e"}
layout: {itemSize: [60, 60], minimumLineSpacing: 8, minimumInteritemSpacing: 8, sectionInset: {top: 14, left: 16, right: 16}}
cell:
  highlightedBackgroundColor: "#b7d039"
  contentView: {type: label, text: "${text}", textAlignment: center, textColor: "#0b3d7a", font: {size: 20, weight: semibold}, backgroundColor: "#a4cdff", cornerRadius: 10}
sections: [{items: 20}]
steps:
  - drag: {from: [0, 1], to: [0, 14]}
  - drop: true
  - drag: {from: [0, 14], to: [0, 1]}
  - drop: true
figure:
  title: An item is dragged to a new place, and back
  annotate: touch
  animate: true
