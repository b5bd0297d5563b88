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

/// What an item's fields say of its row.
struct RowOptions {
    var text: String?
    var detail: String?
    var image: UIImage?
    var accessory: UITableViewCell.AccessoryType = .none
    var editingStyle: UITableViewCell.EditingStyle = .delete
    var canMove: Bool = true
    var deleteTitle: String?
}

extension Scene {
    /// Outside a table only `canMove` has a meaning, and the other names are free fields.
    func rowOptions(at indexPath: IndexPath) throws -> RowOptions {
        let (section, fields) = (sections[indexPath.section], itemFields(at: indexPath))
        var row = RowOptions()
        row.canMove = try fields["canMove"]?.flag() ?? true
        guard table != nil else { return row }
        row.accessory = try fields["accessory"]?.choice(Choices.accessories) ?? .none
        row.editingStyle = try fields["editingStyle"]?.choice(Choices.editingStyles) ?? .delete
        row.deleteTitle = try fields["deleteTitle"]?.text()
        guard section[indexPath.item].cell ?? section.cell == nil else { return row }
        (row.text, row.detail) = (try fields["text"]?.text(), try fields["detail"]?.text())
        row.image = try fields["image"].map(images.image)
        return row
    }
}
