import VitrineSolvers

@MainActor @preconcurrency
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
    UICollectionViewDataSource
{
    public typealias CellProvider = (
        _ collectionView: UICollectionView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType
    ) -> UICollectionViewCell?
    public typealias SupplementaryViewProvider = (
        _ collectionView: UICollectionView, _ elementKind: String, _ indexPath: IndexPath
    ) -> UICollectionReusableView?

    open var supplementaryViewProvider: SupplementaryViewProvider?

    private weak var view: UICollectionView?
    private let cellProvider: CellProvider
    private var current: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> = .init()
    private var paths: [ItemIdentifierType: IndexPath] = [:]
    private var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]

    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        (view, self.cellProvider) = (collectionView, cellProvider)
        super.init()
        collectionView.dataSource = self
    }

    // MARK: Snapshots

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { current }

    /// - Complexity: O(n log n), however the items have been shuffled.
    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        defer { finish(with: completion) }
        guard accepts(snapshot.fault) else { return }
        var update = BatchUpdate(
            from: current.contents, to: snapshot.contents, reloadingSections: Set(snapshot.reloadedSectionIdentifiers))
        let targets = Dictionary(update.items.moves.map { ($0.from, $0.to) }) { $1 }
        func surviving(_ items: [ItemIdentifierType]) -> Set<IndexPath> {
            Set(
                items.compactMap { paths[$0] }.filter {
                    !update.items.deleted.contains($0) && !update.sections.deleted.contains($0.section)
                })
        }
        let reloaded = surviving(snapshot.reloadedItemIdentifiers)
        update.reconfigured = surviving(snapshot.reconfiguredItemIdentifiers).subtracting(reloaded)
        // An item cannot both move and be reloaded, so one that does is replaced.
        update.items.reloaded = reloaded.subtracting(targets.keys)
        update.items.moves.removeAll { reloaded.contains($0.from) }
        update.items.deleted.formUnion(reloaded.intersection(targets.keys))
        update.items.inserted.formUnion(reloaded.compactMap { targets[$0] })
        guard let view else { return adopt(snapshot) }
        view.updates.add { batch in
            adopt(snapshot)
            batch = update
        }
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        defer { finish(with: completion) }
        guard accepts(snapshot.fault) else { return }
        adopt(snapshot)
        view?.reloadData()
    }

    public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
    {
        let items = current.itemIdentifiers(inSection: section)
        if let outline = outlines[section], outline.visibleItems == items { return outline }
        var flat = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
        flat.append(items)
        return flat
    }

    /// A section that is not there yet is appended.
    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        guard accepts(snapshot.fault) else { return finish(with: completion) }
        var whole = current
        if whole.indexOfSection(section) == nil { whole.appendSections([section]) }
        whole.deleteItems(whole.itemIdentifiers(inSection: section))
        whole.appendItems(snapshot.visibleItems, toSection: section)
        outlines[section] = snapshot
        apply(whole, animatingDifferences: animatingDifferences, completion: completion)
    }

    // MARK: Identifiers

    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { paths[itemIdentifier] }
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? { current.indexOfSection(sectionIdentifier) }

    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
        current.sectionIdentifiers.indices.contains(index) ? current.sectionIdentifiers[index] : nil
    }

    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        let items = sectionIdentifier(for: indexPath.section).map(current.itemIdentifiers) ?? []
        return items.indices.contains(indexPath.item) ? items[indexPath.item] : nil
    }

    // MARK: Data source

    open func numberOfSections(in collectionView: UICollectionView) -> Int { current.numberOfSections }

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        sectionIdentifier(for: section).map(current.numberOfItems) ?? 0
    }

    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        if let cell = itemIdentifier(for: indexPath).flatMap({ cellProvider(collectionView, indexPath, $0) }) {
            return cell
        }
        collectionView.report(.error("the diffable data source's cell provider gave nil for \(indexPath)"))
        return UICollectionViewCell()
    }

    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
        if let view = supplementaryViewProvider?(collectionView, kind, indexPath) { return view }
        let key = ElementKey(.supplementaryView, kind: kind, at: indexPath)
        collectionView.report(
            .error(
                "the layout has \(key), but the diffable data source's supplementaryViewProvider gives no view for it"))
        return UICollectionReusableView()
    }

    private func accepts(_ fault: String?) -> Bool {
        if let fault { (view as UIView?).report(.error("cannot apply the snapshot: \(fault)")) }
        return fault == nil
    }

    private func finish(with completion: (() -> Void)?) {
        guard let completion else { return }
        if let view { view.later { completion() } } else { completion() }
    }

    private func adopt(_ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>) {
        current = snapshot
        current.forgetReloads()
        paths = Dictionary(minimumCapacity: snapshot.numberOfItems)
        for (section, content) in snapshot.contents.enumerated() {
            for (index, item) in content.items.enumerated() { paths[item] = [section, index] }
        }
    }
}
