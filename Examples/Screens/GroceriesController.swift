import UIKit

/// A table that is edited in every way: swipe to delete, edit mode with reordering, and a row for adding more.
open class GroceriesController: UITableViewController {
    /// Bread cannot be edited, and flour cannot be moved.
    public private(set) var groceries: [String] = ["Vegetables", "Fruits", "Bread", "Cheese", "Flour", "Coffee"]
    private var showsAddRow: Bool = false

    open override func viewDidLoad() {
        super.viewDidLoad()
        title = "Groceries"
        navigationItem.rightBarButtonItem = editButtonItem
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "grocery")
    }

    /// The model changes after the rows do. That is allowed, because counts are checked at `endUpdates`.
    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        guard editing != showsAddRow else { return }
        tableView.beginUpdates()
        let count = tableView.numberOfRows(inSection: 0)
        if editing {
            tableView.insertRows(at: [IndexPath(row: count, section: 0)], with: .fade)
        } else {
            tableView.deleteRows(at: [IndexPath(row: count - 1, section: 0)], with: .fade)
        }
        showsAddRow = editing
        tableView.endUpdates()
    }

    open override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        groceries.count + (showsAddRow ? 1 : 0)
    }

    open override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "grocery", for: indexPath)
        cell.textLabel?.text = grocery(at: indexPath) ?? "(add new)"
        return cell
    }

    open override func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        grocery(at: indexPath) != "Bread"
    }

    open override func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath)
        -> UITableViewCell.EditingStyle
    {
        grocery(at: indexPath) == nil ? .insert : .delete
    }

    open override func tableView(
        _ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath
    ) -> String? {
        grocery(at: indexPath) == "Vegetables" ? "Trash (Vegetables)" : nil
    }

    open override func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {
        if editingStyle == .delete {
            groceries.remove(at: indexPath.row)
            tableView.deleteRows(at: [indexPath], with: .fade)
        } else {
            groceries.append("(inserted)")
            tableView.insertRows(at: [indexPath], with: .fade)
        }
    }

    open override func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        ![nil, "Flour"].contains(grocery(at: indexPath))
    }

    open override func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath {
        IndexPath(row: min(proposedDestinationIndexPath.row, groceries.count - 1), section: 0)
    }

    open override func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {
        groceries.insert(groceries.remove(at: sourceIndexPath.row), at: destinationIndexPath.row)
    }

    /// Nil for the row that adds one.
    private func grocery(at indexPath: IndexPath) -> String? {
        indexPath.row < groceries.count ? groceries[indexPath.row] : nil
    }
}
