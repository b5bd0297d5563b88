import UIKit

/// A scene's `table`.
@MainActor struct TablePlan {
    private(set) var style: UITableView.Style = .plain
    private(set) var cellStyle: UITableViewCell.CellStyle = .default
    private(set) var rowHeight: CGFloat = UITableView.automaticDimension
    private(set) var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    private(set) var isEditing: Bool = false

    init(_ value: Value) throws {
        let map = try value.mapping(
            keys: ["style", "rowHeight", "cellStyle", "separatorStyle", "editing"], "a table, such as {style: plain}")
        try map.read("style", into: &style) { try $0.choice(Choices.tableStyles) }
        try map.read("cellStyle", into: &cellStyle) { try $0.choice(Choices.cellStyles) }
        try map.read("separatorStyle", into: &separatorStyle) { try $0.choice(Choices.separatorStyles) }
        try map.read("editing", into: &isEditing) { try $0.flag() }
        try map.read("rowHeight", into: &rowHeight) { value in
            try (try? value.choice([("automatic", UITableView.automaticDimension)]))
                ?? value.number("automatic, or a number that is not negative") { $0 >= 0 }
        }
    }

    /// The fields of an item that a row shows.
    func usedFields(isStandard: Bool) -> Set<Name> {
        let standard: Set<Name> =
            cellStyle == .default
            ? ["text", "image"] : cellStyle == .value2 ? ["text", "detail"] : ["text", "detail", "image"]
        return Set<Name>(["accessory", "editingStyle", "deleteTitle"]).union(isStandard ? standard : [])
    }
}
