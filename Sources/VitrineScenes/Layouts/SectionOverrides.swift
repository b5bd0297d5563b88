import UIKit

/// A section's own `layout`: the answers that a layout's delegate would give for it.
struct SectionOverrides {
    var itemSize: CGSize?
    var sectionInset: UIEdgeInsets?
    var minimumLineSpacing: CGFloat?
    var minimumInteritemSpacing: CGFloat?
    var headerReferenceSize: CGSize?
    var footerReferenceSize: CGSize?
    var columnCount: Int?
    var minimumColumnSpacing: CGFloat?
    var headerHeight: CGFloat?
    var footerHeight: CGFloat?

    static let flowKeys: [Name] = [
        "itemSize", "sectionInset", "minimumLineSpacing", "minimumInteritemSpacing", "headerReferenceSize",
        "footerReferenceSize",
    ]
    static let waterfallKeys: [Name] = [
        "columnCount", "sectionInset", "minimumColumnSpacing", "minimumInteritemSpacing", "headerHeight",
        "footerHeight",
    ]

    init() {}

    init(_ value: Value, for kind: LayoutPlan.Kind) throws {
        let keys: [Name] =
            switch kind {
            case .flow, .line: Self.flowKeys
            case .waterfall: Self.waterfallKeys + ["itemSize"]
            case .circle, .attributes, .compositional:
                throw value.error("expected no layout here: a \(kind) layout has no settings by section")
            }
        let map = try value.mapping(keys: keys + ["type"])
        if let type = map["type"], try type.choice() != kind {
            throw type.expected("the type of the scene's layout, \(kind)")
        }
        try self.init(map)
    }

    /// Reads whichever of the keys are there.
    init(_ map: Mapping) throws {
        itemSize = try map["itemSize"]?.size()
        sectionInset = try map["sectionInset"]?.insets()
        minimumLineSpacing = try map["minimumLineSpacing"]?.number()
        minimumInteritemSpacing = try map["minimumInteritemSpacing"]?.number()
        headerReferenceSize = try map["headerReferenceSize"]?.size()
        footerReferenceSize = try map["footerReferenceSize"]?.size()
        columnCount = try map["columnCount"].map {
            Int(try $0.limited(CGFloat($0.count(from: 1)), to: Limits.columns, "columns"))
        }
        minimumColumnSpacing = try map["minimumColumnSpacing"]?.number()
        headerHeight = try map["headerHeight"]?.length()
        footerHeight = try map["footerHeight"]?.length()
    }
}
