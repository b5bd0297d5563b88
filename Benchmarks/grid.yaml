# One screen of 1179 × 2556 pixels: a header and 21 rounded, bordered, labelled cells.
size: [393, 852]
scale: 3
layout:
  itemSize: [113, 104]
  minimumLineSpacing: 8
  minimumInteritemSpacing: 8
  sectionInset: {left: 16, right: 16}
  headerReferenceSize: [0, 64]
supplementaryViews:
  header:
    subviews: [{type: label, text: Collection, font: {size: 20, weight: bold}, frame: [16, 27, 361, 24]}]
cell:
  contentView:
    backgroundColor: "#cdebff"
    cornerRadius: 12
    borderWidth: 1
    borderColor: systemGray
    subviews: [{type: label, text: "Item ${item}", font: {size: 15}, textAlignment: center}]
sections: [{items: 21}]
