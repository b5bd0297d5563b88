import UIKit

/// The `attributes` layout: frames that were computed elsewhere, in the form that `vitrine frames --json` prints.
@MainActor struct ListedElements {
    private(set) var contentSize: CGSize?
    private(set) var attributes: [ElementKey: UICollectionViewLayoutAttributes] = [:]
    /// Where the file names each cell, in order.
    private(set) var cellPaths: [(indexPath: IndexPath, source: Value)] = []

    init(_ map: Mapping) throws {
        try map.check(keys: ["type", "contentSize", "elements", "version", "name", "contentOffset", "views"])
        contentSize = try map["contentSize"]?.size()
        for value in try map.required("elements").list("a list of elements") {
            let element = try value.mapping(keys: [
                "kind", "category", "indexPath", "frame", "center", "size", "transform3D", "zIndex", "alpha", "hidden",
                "selected", "highlighted", "text",
            ])
            let made = try Self.makeAttributes(element)
            let path = element["indexPath"] ?? value
            guard attributes.updateValue(made, forKey: made.key) == nil else {
                throw path.error("expected each element once, but \(made.key) is listed twice")
            }
            if made.representedElementCategory == .cell { cellPaths.append((made.indexPath, path)) }
        }
    }

    /// The fewest items in each section that give every element a place.
    func impliedCounts() throws -> [Int] {
        var counts: [Int] = []
        var total = 0
        for (path, source) in cellPaths {
            _ = try source.limited(CGFloat(path.section + 1), to: Limits.sceneSections, "sections")
            counts += repeatElement(0, count: max(0, path.section + 1 - counts.count))
            let added = max(0, path.item + 1 - counts[path.section])
            counts[path.section] += added
            total = Int(try source.limited(CGFloat(total + added), to: Limits.items, "items"))
        }
        return counts
    }

    private static func makeAttributes(_ map: Mapping) throws -> UICollectionViewLayoutAttributes {
        let kind = ElementKey.elementKind(try map["kind"]?.text() ?? "cell")
        let category = try map["category"]?.choice(Choices.categories) ?? (kind == "cell" ? .cell : .supplementaryView)
        let indexPath =
            try category == .cell ? map.required("indexPath").indexPath() : map["indexPath"]?.indexPath() ?? [0, 0]
        let attributes =
            switch category {
            case .cell: UICollectionViewLayoutAttributes(forCellWith: indexPath)
            case .supplementaryView: UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: kind, with: indexPath)
            case .decorationView: UICollectionViewLayoutAttributes(forDecorationViewOfKind: kind, with: indexPath)
            }
        guard map["frame"] != nil || (map["center"] != nil && map["size"] != nil) else {
            throw map.source.error("expected a frame, or a center and a size")
        }
        try map.read("frame", into: &attributes.frame) { try $0.rect() }
        try map.read("size", into: &attributes.size) { try $0.size() }
        try map.read("center", into: &attributes.center) { try $0.point() }
        try map.read("transform3D", into: &attributes.transform3D) { try $0.transform() }
        try map.read("zIndex", into: &attributes.zIndex) { try $0.integer() }
        try map.read("alpha", into: &attributes.alpha) { try $0.share() }
        try map.read("hidden", into: &attributes.isHidden) { try $0.flag() }
        return attributes
    }
}
