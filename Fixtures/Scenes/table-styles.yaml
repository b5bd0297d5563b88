size: [375, 420]
layoutDirection: rightToLeft
table: {style: grouped, cellStyle: value1}
supplementaryViews:
  footer: {subviews: [{type: label, text: "${title} ends here", font: {size: 13}, textColor: secondaryLabel, insets: 16}]}
sections:
  - title: Accessories
    items:
      - {text: Disclosure, detail: "On", accessory: disclosureIndicator}
      - {text: Checkmark, accessory: checkmark, image: "symbol:plus.circle.fill"}
      - {text: Detail, accessory: detailButton}
      - {text: Both, detail: A detail that is too long for its row, accessory: detailDisclosureButton}
      - {text: Swiped, deleteTitle: Remove}
selected: [[0, 2]]
steps:
  - swipe: [0, 4]
