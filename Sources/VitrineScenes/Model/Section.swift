import UIKit

struct Section {
    /// Empty if the items are only counted.
    private(set) var listedItems: [Item] = []
    private(set) var count: Int = 0
    private(set) var overrides: SectionOverrides = SectionOverrides()
    private(set) var compositional: NSCollectionLayoutSection?
    private(set) var title: Value?
    private(set) var cell: Template?
    private(set) var supplementaryViews: [Name: Template]
    private(set) var hasItemSizes: Bool = false

    init(count: Int, cell: Template?, supplementaryViews: [Name: Template]) {
        (self.count, self.cell, self.supplementaryViews) = (count, cell, supplementaryViews)
    }

    /// `defaults` holds the scene's cell and supplementary views.
    @MainActor init(_ value: Value, defaults: Section, layout: LayoutPlan.Kind) throws {
        self = defaults
        let map = try value.mapping(
            keys: ["items", "title", "layout", "cell", "supplementaryViews"], "a section, such as {items: 12}")
        if layout == .compositional {
            compositional = try map["layout"]?.compositionalSection()
        } else {
            try map.read("layout", into: &overrides) { try SectionOverrides($0, for: layout) }
        }
        try map.read("cell", into: &cell) { try Template($0) }
        supplementaryViews.merge(try map["supplementaryViews"]?.templatesByKind() ?? [:]) { $1 }
        title = map["title"]
        _ = try title?.text()
        guard let items = map["items"] else { return }
        if items.isList {
            listedItems = try items.list().map { try Item($0, sectionCell: cell) }
            count = listedItems.count
            hasItemSizes = listedItems.contains { $0.size != nil }
        } else {
            count = Int(
                try items.number("a count that is not negative, or a list of items") { $0 >= 0 && $0 == $0.rounded() })
        }
    }

    /// Every item, each with a text of its own, so that a counted one keeps its number when it moves.
    var movableItems: [Item] {
        get { (0..<count).map { self[$0].keepingText(String($0)) } }
        set { (listedItems, count, hasItemSizes) = (newValue, newValue.count, newValue.contains { $0.size != nil }) }
    }

    subscript(item: Int) -> Item { listedItems.isEmpty ? Item() : listedItems[item] }
}

extension Value {
    func templatesByKind() throws -> [Name: Template] {
        let entries = try mapping(keys: nil, "a map from each kind to its view").entries
        return Dictionary(try entries.map { ($0.key, try Template($0.value)) }) { $1 }
    }
}
