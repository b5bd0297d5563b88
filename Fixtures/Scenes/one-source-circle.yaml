# As one-source-grid, with nothing changed but the layout.
size: [600, 400]
layout: {type: circle}
cell:
  contentView:
    backgroundColor: "#a4cdff"
    cornerRadius: 12
    subviews:
      - {type: label, text: "${text}", textAlignment: center, textColor: "#0b3d7a", font: {size: 22, weight: semibold}}
sections: [{items: 12}]
