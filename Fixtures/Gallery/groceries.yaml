# A table in edit mode, with a row held by its handle.
table: {style: insetGrouped, cellStyle: subtitle}
sections:
  - title: Fruit
    items:
      - {text: Apples, detail: Six crisp ones, image: ../Artwork/apple.jpg}
      - {text: Bananas, detail: Still a little green, image: ../Artwork/banana.jpg}
      - {text: Cherries, detail: Half a kilo, image: ../Artwork/cherries.jpg}
      - {text: Kiwis, detail: Four, image: ../Artwork/kiwi.jpg}
      - {text: Add Fruit, editingStyle: insert, canMove: false}
  - title: If there is room
    items:
      - {text: Lemons, detail: Unwaxed, image: ../Artwork/lemon.jpg}
      - {text: Watermelon, detail: The smallest there is, image: ../Artwork/watermelon.jpg}
steps:
  - setEditing: true
  - drag: {from: [0, 0], to: [0, 2]}
