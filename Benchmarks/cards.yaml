# The grid, with a blurred shadow and a scaled photograph in each cell. The benchmark makes the photograph.
size: [393, 852]
scale: 3
layout:
  itemSize: [113, 104]
  minimumLineSpacing: 8
  minimumInteritemSpacing: 8
  sectionInset: {top: 64, left: 16, right: 16}
cell:
  contentView:
    backgroundColor: white
    cornerRadius: 12
    shadowOpacity: 0.3
    shadowRadius: 4
    shadowOffset: [0, 2]
    subviews:
      - {type: image, image: photograph.jpg, frame: [8, 8, 97, 66], cornerRadius: 6, clipsToBounds: true}
      - {type: label, text: "Item ${item}", font: {size: 15}, textAlignment: center, frame: [0, 78, 113, 20]}
sections: [{items: 21}]
