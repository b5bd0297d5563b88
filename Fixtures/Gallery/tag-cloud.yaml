# Items of estimated width fill each row and wrap.
size: [400, 440]
layout:
  type: compositional
  section:
    contentInsets: {leading: 20, bottom: 14, trailing: 20}
    interGroupSpacing: 8
    boundarySupplementaryItems: [{kind: header, width: {fractionalWidth: 1}, height: {estimated: 44}}]
    group:
      width: {fractionalWidth: 1}
      height: {estimated: 32}
      interItemSpacing: 8
      subitems: [{width: {estimated: 60}, height: {estimated: 32}}]
supplementaryViews:
  header: {type: label, text: "${title}", font: {style: title3, weight: bold}, insets: {top: 16, bottom: 12}}
cell:
  backgroundView: {backgroundColor: systemGray6, cornerRadius: 16}
  selectedBackgroundView: {backgroundColor: "#d6e8ff", borderColor: systemBlue, borderWidth: 1.5, cornerRadius: 16}
  contentView: {type: label, text: "${text}", font: {style: subheadline}, insets: {top: 7, left: 14, bottom: 7, right: 14}}
sections:
  - {title: Habitat, items: [Forest, Savannah, Pond, Bamboo grove, Tundra, Back garden, Reef, Cave, Mountain meadow, Desert]}
  - {title: Habits, items: [Nocturnal, Climbs, Hibernates, Lives in a pride, Swims, Burrows, Sings at dawn, Naps, Migrates, Hoards]}
selected: [[0, 0], [0, 5], [1, 0], [1, 5], [1, 7]]
