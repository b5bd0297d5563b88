import Testing
import VitrineTesting

@MainActor @Test(arguments: [10_000, 100_000])
func diffing(count: Int) throws {
    let view = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    let registration = UICollectionView.CellRegistration<UICollectionViewCell, Int> { _, _, _ in }
    let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: view) {
        $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
    }
    let stage = Stage(view, on: .iPhone16)
    for (order, identifiers) in [("in order", Array(0..<count)), ("shuffled", (0..<count).shuffled())] {
        measure("A snapshot of \(count) identifiers, \(order): debug") {
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([0])
            snapshot.appendItems(identifiers)
            stage.perform { source.apply(snapshot) }
        }
        #expect(source.itemIdentifier(for: [0, count - 1]) == identifiers.last)
    }
    _ = try stage.picture()
}
