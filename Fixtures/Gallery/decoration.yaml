# A decoration view lies behind the cells, and has scrolled with them.
device: iphone-16
layout:
  type: flow
  itemSize: [100, 100]
  minimumLineSpacing: 24
  sectionInset: 24
  decorations: [{kind: banner, frame: [12, 136, 369, 248]}]
decorationViews:
  banner: {backgroundColor: systemRed, cornerRadius: 22}
cell:
  contentView:
    backgroundColor: "#a4cdff"
    cornerRadius: 12
    subviews:
      - {type: label, text: "${text}", textAlignment: center, textColor: "#0b3d7a", font: {size: 22, weight: semibold}}
sections: [{items: 30}]
contentOffset: [0, 0]
