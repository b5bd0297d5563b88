import UIKit

/// The collection or table view that shows a scene, and is its own data source and delegate.
@MainActor protocol SceneHost: UIScrollView {
    /// Steps change its items.
    var scene: Scene { get set }

    /// Nil if the supplementary view is not measured.
    func measuring(_ key: ElementKey) -> Measuring?
}

extension SceneHost {
    /// A table's rows are the items of a collection view too.
    var list: UICollectionView? { firstCollectionView }

    func reportingErrors<Style>(_ body: () throws -> Style?) -> Style? {
        do { return try body() } catch {
            report(.error((error as? SceneError)?.text(in: scene.name) ?? "\(error)"))
            return nil
        }
    }

    func rowOptions(at indexPath: IndexPath) -> RowOptions {
        reportingErrors { try scene.rowOptions(at: indexPath) } ?? RowOptions()
    }

    func move(from source: IndexPath, to target: IndexPath) {
        let item = scene.sections[source.section].movableItems.remove(at: source.item)
        scene.sections[target.section].movableItems.insert(item, at: target.item)
    }

    func delete(at indexPath: IndexPath) {
        scene.sections[indexPath.section].movableItems.remove(at: indexPath.item)
        list?.deleteItems(at: [indexPath])
    }

    func insert(_ item: Item, at indexPath: IndexPath) {
        scene.sections[indexPath.section].movableItems.insert(item, at: indexPath.item)
        list?.insertItems(at: [indexPath])
    }

    func canPerform(_ action: Selector) -> Bool { action != "paste:" || scene.clipboard != nil }

    func perform(_ action: Selector, at indexPath: IndexPath) {
        if action == "paste:" { return scene.clipboard.map { insert($0, at: indexPath) } ?? () }
        scene.clipboard = scene.sections[indexPath.section][indexPath.item].keepingText(String(indexPath.item))
        if action == "cut:" { delete(at: indexPath) }
    }
}
