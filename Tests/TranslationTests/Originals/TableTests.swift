import Testing
import UIKit
import Vitrine

private class Rows: UITableViewController {
    override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
    override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
    override func viewDidLoad() { tableView.isEditing = true }
}

private final class MovableRows: Rows {
    override func tableView(_ table: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {}
}

@MainActor @Test func havingTheMethodThatMovesRowsIsEnoughForAHandle() throws {
    let widths = try [Rows(), MovableRows()].map { rows in
        let stage = Stage(rows)
        return try #require(stage.perform { rows.tableView.visibleCells.first }).contentView.frame.width
    }
    #expect(widths[1] < widths[0])
}
