# Cards of nested stacks, as tall as their text makes them.
device: iphone-16
backgroundColor: systemGroupedBackground
layout: {estimatedItemSize: [361, 160], minimumLineSpacing: 14, sectionInset: 16}
cell:
  width: fill
  contentView:
    backgroundColor: secondarySystemGroupedBackground
    cornerRadius: 18
    cornerCurve: continuous
    shadowOpacity: 0.06
    shadowRadius: 6
    shadowOffset: [0, 3]
    subviews:
      - type: stack
        axis: vertical
        spacing: 10
        insets: 16
        subviews:
          - type: stack
            alignment: center
            spacing: 10
            subviews:
              - {type: image, image: "../Artwork/${image}.png", width: 44, height: 44}
              - type: stack
                axis: vertical
                subviews:
                  - {type: label, text: "${name}", font: {style: headline}}
                  - {type: label, text: "${place}", font: {style: footnote}, textColor: secondaryLabel}
              - {type: image, image: "symbol:chevron.forward", tintColor: tertiaryLabel, contentMode: center, width: 14}
          - {type: label, text: "${text}", font: {style: subheadline}, numberOfLines: 0}
          - type: stack
            spacing: 8
            hidden: "${plain}"
            subviews:
              - &photo {type: image, image: ../Artwork/cherries.jpg, contentMode: scaleAspectFill, cornerRadius: 10, clipsToBounds: true, height: 104}
              - {<<: *photo, image: ../Artwork/pear.jpg}
              - {<<: *photo, image: ../Artwork/grapes.jpg}
            distribution: fillEqually
sections:
  - items:
      - {name: Fox, image: fox, place: "The orchard, an hour ago", plain: false, text: "The first of the season. The grapes were too high up, and probably sour anyway"}
      - {name: Owl, image: owl, place: "The old oak, last night", plain: true, text: "A quiet shift"}
      - {name: Frog, image: frog, place: "The pond, yesterday", plain: true, text: "It rained from dawn until well after dark, the path is under water and nobody can get to the shops. I cannot remember a finer day"}
      - {name: Panda, image: panda, place: "The bamboo grove, on Monday", plain: true, text: "Tried something new for lunch: the bamboo a little further to the left"}
