import UIKit

/// A list with an outline, accessories, swipe actions and reordering, on a diffable data source.
public final class LibraryController: UIViewController {
    public private(set) lazy var dataSource: UICollectionViewDiffableDataSource<String, String> = makeDataSource()
    private let appearance: UICollectionLayoutListConfiguration.Appearance
    private lazy var list: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: makeLayout())

    public init(appearance: UICollectionLayoutListConfiguration.Appearance) {
        self.appearance = appearance
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { return nil }

    public override func loadView() { view = list }

    public override func viewDidLoad() {
        super.viewDidLoad()
        title = "Library"
        navigationItem.rightBarButtonItem = editButtonItem
        var shelves = NSDiffableDataSourceSectionSnapshot<String>()
        shelves.append(["Fiction", "Science"])
        shelves.append(["Novels", "Short Stories"], to: "Fiction")
        shelves.append(["Astronomy", "Botany"], to: "Science")
        shelves.expand(["Fiction"])
        var lists = NSDiffableDataSourceSectionSnapshot<String>()
        lists.append(["Favourites", "To Read", "Lent Out"])
        dataSource.apply(shelves, to: "Shelves")
        dataSource.apply(lists, to: "Lists")
    }

    public override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        list.isEditing = editing
    }

    private func makeLayout() -> UICollectionViewLayout {
        var configuration = UICollectionLayoutListConfiguration(appearance: appearance)
        configuration.headerMode = .supplementary
        configuration.trailingSwipeActionsConfigurationProvider = { [unowned self] indexPath in
            guard indexPath.section == 1, let item = dataSource.itemIdentifier(for: indexPath) else { return nil }
            let delete = UIContextualAction(style: .destructive, title: "Delete") { [unowned self] _, _, finish in
                var lists = dataSource.snapshot(for: "Lists")
                lists.delete([item])
                dataSource.apply(lists, to: "Lists")
                finish(true)
            }
            let share = UIContextualAction(style: .normal, title: "Share") { _, _, finish in finish(true) }
            share.backgroundColor = .systemIndigo
            return UISwipeActionsConfiguration(actions: [delete, share])
        }
        return UICollectionViewCompositionalLayout.list(using: configuration)
    }

    private func makeDataSource() -> UICollectionViewDiffableDataSource<String, String> {
        let row = UICollectionView.CellRegistration<UICollectionViewListCell, String> {
            [unowned self] cell, indexPath, item in
            var content = cell.defaultContentConfiguration()
            content.text = item
            if indexPath.section == 0 {
                cell.accessories =
                    dataSource.snapshot(for: "Shelves").rootItems.contains(item) ? [.outlineDisclosure()] : []
            } else {
                content.image = UIImage(systemName: "checkmark.circle")
                cell.accessories = [
                    .delete(), .label(text: String(item.count)), .disclosureIndicator(displayed: .whenNotEditing),
                    .reorder(),
                ]
            }
            cell.contentConfiguration = content
        }
        let header = UICollectionView.SupplementaryRegistration<UICollectionViewListCell>(
            elementKind: UICollectionView.elementKindSectionHeader
        ) { [unowned self] header, _, indexPath in
            var content = header.defaultContentConfiguration()
            content.text = dataSource.sectionIdentifier(for: indexPath.section)
            header.contentConfiguration = content
        }
        let source = UICollectionViewDiffableDataSource<String, String>(collectionView: list) {
            $0.dequeueConfiguredReusableCell(using: row, for: $1, item: $2)
        }
        source.supplementaryViewProvider = { $0.dequeueConfiguredReusableSupplementary(using: header, for: $2) }
        source.reorderingHandlers.canReorderItem = { [unowned self] in dataSource.snapshot(for: "Lists").contains($0) }
        return source
    }
}
