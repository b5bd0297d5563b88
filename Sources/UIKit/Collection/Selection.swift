/// Which items are selected and highlighted, and what a finger does to that.
@MainActor package final class Selection {
    package private(set) var selected: Set<IndexPath> = []
    /// The items that a finger is on.
    package private(set) var highlighted: Set<IndexPath> = []

    private unowned let view: UICollectionView

    init(owner: UICollectionView) { view = owner }

    // MARK: From code, which tells the delegate nothing

    func select(_ indexPath: IndexPath) {
        if !view.allowsMultipleSelection {
            for other in selected where other != indexPath { deselect(other) }
        }
        selected.insert(indexPath)
        view.cellForItem(at: indexPath)?.isSelected = true
    }

    func deselect(_ indexPath: IndexPath) {
        if selected.remove(indexPath) != nil { view.cellForItem(at: indexPath)?.isSelected = false }
    }

    func clear() {
        for indexPath in selected.sorted() { deselect(indexPath) }
    }

    /// Selection follows an item that moves, and is dropped with one that goes.
    func remap(_ newPath: (IndexPath) -> IndexPath?) {
        (selected, highlighted) = (Set(selected.compactMap(newPath)), Set(highlighted.compactMap(newPath)))
    }

    func reset() { (selected, highlighted) = ([], []) }

    func showState(of indexPath: IndexPath, in cell: UICollectionViewCell) {
        if cell.isSelected != selected.contains(indexPath) { cell.isSelected.toggle() }
        if cell.isHighlighted != highlighted.contains(indexPath) { cell.isHighlighted.toggle() }
    }

    // MARK: From a finger

    package func touchDown(at indexPath: IndexPath) {
        guard view.allowsSelection, !highlighted.contains(indexPath),
            ask(view.delegate, or: true, { try $0.collectionView(view, shouldHighlightItemAt: indexPath) })
        else { return }
        highlighted.insert(indexPath)
        view.cellForItem(at: indexPath)?.isHighlighted = true
        try? view.delegate?.collectionView(view, didHighlightItemAt: indexPath)
    }

    /// An item that would not be highlighted is not selected either.
    package func touchUp(at indexPath: IndexPath) {
        guard highlighted.contains(indexPath) else { return }
        let delegate = view.delegate
        if view.allowsMultipleSelection, selected.contains(indexPath) {
            if ask(delegate, or: true, { try $0.collectionView(view, shouldDeselectItemAt: indexPath) }) {
                deselect(indexPath)
                try? delegate?.collectionView(view, didDeselectItemAt: indexPath)
            }
        } else if ask(delegate, or: true, { try $0.collectionView(view, shouldSelectItemAt: indexPath) }) {
            let before = selected
            select(indexPath)
            for other in before.subtracting(selected).sorted() {
                try? delegate?.collectionView(view, didDeselectItemAt: other)
            }
            try? delegate?.collectionView(view, didSelectItemAt: indexPath)
        }
        highlighted.remove(indexPath)
        view.cellForItem(at: indexPath)?.isHighlighted = false
        try? delegate?.collectionView(view, didUnhighlightItemAt: indexPath)
    }
}
