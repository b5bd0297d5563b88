# One cell for each thing that a layer can do.
size: [440, 340]
backgroundColor: "#eeeeee"
layout: {type: flow, itemSize: [80, 80], sectionInset: 20, minimumLineSpacing: 30, minimumInteritemSpacing: 20}
cell: {contentView: {backgroundColor: systemBlue}}
x-child: &child {backgroundColor: systemOrange, frame: [40, 40, 52, 52]}
sections:
  - items:
      - cell: {contentView: {cornerRadius: 24, subviews: [*child]}}
      - cell: {contentView: {cornerRadius: 24, clipsToBounds: true, subviews: [*child]}}
      - cell: {contentView: {cornerRadius: 24, cornerCurve: continuous, borderWidth: 6, subviews: [*child]}}
      - cell: {contentView: {alpha: 0.5, subviews: [*child]}}
      - cell: {contentView: {shadowOpacity: 0.7, shadowRadius: 5, shadowOffset: [4, 4], subviews: [*child]}}
      - cell:
          contentView:
            backgroundColor: clear
            shadowOpacity: 0.6
            shadowRadius: 1.5
            shadowOffset: [2, 2]
            subviews: [{type: image, image: ../Artwork/fox.png}]
      - cell: {contentView: {transform: {rotate: 20}, subviews: [{type: image, image: ../Artwork/owl.png}]}}
      - cell: {contentView: {transform: {rotateX: 50, perspective: 120}, subviews: [{type: label, text: Far, textColor: white, textAlignment: center, font: {size: 32}}]}}
      - cell: {contentView: {subviews: [{type: image, image: ../Artwork/cat.png, contentMode: scaleAspectFit, insets: {top: 20, bottom: 20}}]}}
      - cell: {contentView: {subviews: [{type: image, image: ../Artwork/cat.png, contentMode: scaleAspectFill, clipsToBounds: true, insets: {top: 20, bottom: 20}}]}}
      - cell: {contentView: {clipsToBounds: true, subviews: [{type: image, image: ../Artwork/cat.png, contentMode: topLeft}]}}
      - cell: {contentView: {transform: {scale: [-1, 1]}, subviews: [{type: label, text: Flip, textColor: white, font: {size: 28, family: serif}}]}}
