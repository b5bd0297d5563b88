import UIKit

extension SceneSchema {
    static let layouts: Schema.Keys = [
        "layout": .either(
            .map(flowKeys + ["type": .names("flow")]),
            layout("line", flowKeys + ["activeDistance": .length, "zoomFactor": .number]),
            layout(
                "circle",
                decorations + ["itemSize": size, "radius": .length, "startAngle": Schema.number.noting("In degrees.")]),
            layout(
                "waterfall",
                waterfallSectionKeys + decorations + [
                    "itemRenderDirection": .names("shortestFirst", "leftToRight", "rightToLeft")
                ]),
            layout(
                "attributes",
                [
                    "contentSize": size,
                    "elements": Schema.list(of: element).noting("As vitrine frames --json prints them."),
                    "version": .anything, "name": .anything, "contentOffset": .anything, "views": .anything,
                ], requiring: ["elements"]),
            layout(
                "compositional",
                [
                    "scrollDirection": .names(of: Choices.scrollDirections), "interSectionSpacing": .number,
                    "boundarySupplementaryItems": boundaryItems,
                    "section": Schema.defined("compositionalSection").noting(
                        "For sections with no layout of their own."),
                ])),
        "sectionLayout": .map(flowSectionKeys + waterfallSectionKeys + ["type": .names("flow", "line", "waterfall")]),
    ]

    static let compositionalParts: Schema.Keys = [
        "compositionalSection": .map(
            [
                "type": .names("compositional"), "group": .defined("group"), "interGroupSpacing": .number,
                "contentInsets": directionalInsets,
                "orthogonalScrollingBehavior": .names(of: Choices.orthogonalBehaviors),
                "supplementariesFollowContentInsets": .flag, "boundarySupplementaryItems": boundaryItems,
                "decorationItems": .list(
                    of: .map(
                        ["kind": .text, "contentInsets": directionalInsets, "zIndex": .integer], requiring: ["kind"])),
            ], requiring: ["group"]),
        "group": .map(itemKeys + groupKeys, requiring: ["width", "height", "subitems"]),
        "itemOrGroup": .map(itemKeys + groupKeys, requiring: ["width", "height"]),
        "dimension": .either(
            .length,
            .oneKey(of: [
                "absolute": .length, "fractionalWidth": .length, "fractionalHeight": .length, "estimated": .length,
            ])),
        "spacing": .either(.number, .oneKey(of: ["fixed": .number, "flexible": .number])),
        "anchor": .map([
            "edges": .list(of: .names(of: Choices.edges)), "absoluteOffset": point, "fractionalOffset": point,
        ]),
    ]

    private static func layout(_ type: String, _ keys: Schema.Keys, requiring required: [String] = []) -> Schema {
        .map(keys + ["type": .names(type)], requiring: ["type"] + required)
    }

    private static let decorations: Schema.Keys = [
        "decorations": Schema.list(of: .map(["kind": .text, "frame": rect, "zIndex": .integer], requiring: ["kind"]))
            .noting("One without a frame covers the whole content.")
    ]

    private static let flowSectionKeys: Schema.Keys = [
        "itemSize": size, "sectionInset": insets, "minimumLineSpacing": .number, "minimumInteritemSpacing": .number,
        "headerReferenceSize": size, "footerReferenceSize": size,
    ]

    private static let flowKeys: Schema.Keys =
        flowSectionKeys + decorations + [
            "estimatedItemSize": .either(size, .names("automatic")),
            "scrollDirection": .names(of: Choices.scrollDirections),
            "sectionInsetReference": .names(of: Choices.sectionInsetReferences),
            "sectionHeadersPinToVisibleBounds": .flag,
            "sectionFootersPinToVisibleBounds": .flag,
        ]

    private static let waterfallSectionKeys: Schema.Keys = [
        "columnCount": .count(from: 1), "sectionInset": insets, "minimumColumnSpacing": .number,
        "minimumInteritemSpacing": .number, "headerHeight": .length, "footerHeight": .length,
    ]

    private static let element: Schema = .map([
        "kind": .text, "category": .names(of: Choices.categories), "indexPath": indexPath, "frame": rect,
        "center": point,
        "size": size, "transform3D": .defined("transform"), "zIndex": .integer, "alpha": .share, "hidden": .flag,
        "selected": .flag, "highlighted": .flag, "text": .text,
    ])

    private static let directionalInsets: Schema = .defined("directionalInsets")
    private static let spacing: Schema = .defined("spacing")
    private static let dimensions: Schema.Keys = ["width": .defined("dimension"), "height": .defined("dimension")]

    private static let itemKeys: Schema.Keys =
        dimensions + [
            "contentInsets": directionalInsets,
            "edgeSpacing": .either(
                .number, .map(["leading": spacing, "top": spacing, "trailing": spacing, "bottom": spacing])),
            "supplementaryItems": .list(
                of: .map(
                    dimensions + [
                        "kind": .text, "containerAnchor": .defined("anchor"), "itemAnchor": .defined("anchor"),
                        "zIndex": .integer,
                    ],
                    requiring: ["kind", "width", "height", "containerAnchor"])),
        ]

    private static let groupKeys: Schema.Keys = [
        "axis": .names("horizontal", "vertical"), "subitems": .list(of: .defined("itemOrGroup"), count: 1...Int.max),
        "interItemSpacing": spacing,
        "count": Schema.count(from: 1).noting("So many of the one subitem, in equal shares."),
        "repeatCount": Schema.count(from: 1).noting("So many of the one subitem, at its own size."),
    ]

    private static let boundaryItems: Schema = .list(
        of: .map(
            dimensions + [
                "kind": .text, "alignment": .names(of: Choices.alignments), "absoluteOffset": point,
                "pinToVisibleBounds": .flag,
                "extendsBoundary": .flag, "contentInsets": directionalInsets, "zIndex": .integer,
                "size": partialSize.noting("What its view measures."),
            ], requiring: ["kind", "width", "height"]))
}
