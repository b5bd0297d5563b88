# The first of three scenes that differ only in their layout.
size: [600, 400]
layout: {type: flow, itemSize: [100, 100], sectionInset: 20, minimumLineSpacing: 15}
cell:
  contentView:
    backgroundColor: "#a4cdff"
    cornerRadius: 12
    subviews:
      - {type: label, text: "${text}", textAlignment: center, textColor: "#0b3d7a", font: {size: 22, weight: semibold}}
sections: [{items: 12}]
