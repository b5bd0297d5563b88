# Three sections that scroll sideways, each in its own way, with badges and a background.
device: iphone-16
layout: {type: compositional, interSectionSpacing: 14}
supplementaryViews:
  header: {type: label, text: "${title}", font: {style: title2, weight: bold}}
  badge: {type: label, text: New, font: {size: 11, weight: bold}, textColor: white, textAlignment: center, backgroundColor: systemRed, cornerRadius: 10}
decorationViews:
  shelf: {backgroundColor: secondarySystemBackground}
x-header: &header [{kind: header, width: {fractionalWidth: 1}, height: 44}]
x-whole: &whole {width: {fractionalWidth: 1}, height: {fractionalHeight: 1}}
x-icon: &icon {type: image, image: "../Artwork/${image}.jpg", cornerCurve: continuous, clipsToBounds: true}
sections:
  - layout:
      group: {width: {fractionalWidth: 0.84}, height: 190, subitems: [*whole]}
      interGroupSpacing: 12
      contentInsets: {top: 10}
      orthogonalScrollingBehavior: groupPagingCentered
    cell:
      contentView:
        backgroundColor: "${color}"
        cornerRadius: 22
        cornerCurve: continuous
        subviews:
          - {type: image, image: "../Artwork/${image}.png", frame: [200, 40, 110, 110]}
          - {type: label, text: FEATURED, font: {size: 12, weight: bold}, textColor: "#00000077", frame: [22, 42, 170, 16]}
          - {type: label, text: "${text}", font: {size: 28, weight: bold}, textColor: black, numberOfLines: 2, frame: [22, 64, 175, 70]}
    items:
      - {text: Night school, image: owl, color: "#e4dcfb"}
      - {text: Roar like you mean it, image: lion, color: "#ffe9b3"}
      - {text: Pond life, image: frog, color: "#d5f1d9"}
  - title: Top of the week
    layout:
      group: {axis: vertical, width: 310, height: 216, count: 3, interItemSpacing: 12, subitems: [*whole]}
      interGroupSpacing: 20
      contentInsets: {top: 2, leading: 20, trailing: 20}
      orthogonalScrollingBehavior: groupPaging
      boundarySupplementaryItems: *header
    cell:
      contentView:
        type: stack
        alignment: center
        spacing: 12
        subviews:
          - {<<: *icon, width: 62, height: 62, cornerRadius: 14}
          - type: stack
            axis: vertical
            spacing: 2
            subviews:
              - {type: label, text: "${text}"}
              - {type: label, text: "${note}", font: {style: footnote}, textColor: secondaryLabel}
          - {type: label, text: Get, font: {size: 15, weight: bold}, textColor: systemBlue, textAlignment: center, backgroundColor: systemGray6, cornerRadius: 15, width: 68, height: 30}
    items:
      - {text: Cherry Picker, note: Only the best commits, image: cherries}
      - {text: Pear Programming, note: Two heads are better, image: pear}
      - {text: Grapevine, note: Heard it here first, image: grapes}
      - {text: Lemon Check, note: Before you buy that car, image: lemon}
      - {text: Kiwi, note: Flightless travel, image: kiwi}
      - {text: Split, note: Share the bill, image: banana}
  - title: Fresh today
    layout:
      group:
        width: 96
        height: 126
        subitems:
          - <<: *whole
            supplementaryItems: [{kind: badge, width: 40, height: 20, zIndex: 2, containerAnchor: {edges: [top, trailing], absoluteOffset: [7, -7]}}]
      interGroupSpacing: 16
      contentInsets: {top: 10, leading: 20, bottom: 14, trailing: 20}
      orthogonalScrollingBehavior: continuous
      boundarySupplementaryItems: *header
      decorationItems: [{kind: shelf}]
    cell:
      subviews:
        - {<<: *icon, cornerRadius: 22, insets: {bottom: 30}}
        - {type: label, text: "${text}", font: {style: subheadline}, textAlignment: center, insets: {top: 100}}
    items: [{text: Melon, image: watermelon}, {text: Orange, image: orange}, {text: Banana, image: banana}, {text: Kiwi, image: kiwi}]
steps:
  - scrollSection: {section: 0, to: 300}
