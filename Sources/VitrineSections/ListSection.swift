import UIKit

/// A section that knows all about itself, so that a `SectionList` can show any mix of them.
@MainActor public protocol ListSection {
    var itemCount: Int { get }

    func register(in collectionView: UICollectionView)
    func layout(in environment: any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection
    func cell(in collectionView: UICollectionView, at indexPath: IndexPath) -> UICollectionViewCell
    func supplementaryView(ofKind kind: String, in collectionView: UICollectionView, at indexPath: IndexPath)
        -> UICollectionReusableView?
    func select(item: Int)
}

extension ListSection {
    public func supplementaryView(ofKind kind: String, in collectionView: UICollectionView, at indexPath: IndexPath)
        -> UICollectionReusableView?
    { nil }
    public func select(item: Int) {}
}

/// A cell that is configured with its data, and says how cells of its kind are grouped.
@MainActor public protocol SectionCell: UICollectionViewCell {
    associatedtype Content

    static func group(in environment: any NSCollectionLayoutEnvironment) -> NSCollectionLayoutGroup
    func configure(with content: Content)
}

/// A header or a footer that is configured with its data, if it has any, and says how large it is and whether it is pinned.
@MainActor public protocol SectionBoundary: UICollectionReusableView {
    associatedtype Content

    /// By default it is as wide as its section, and as tall as its constraints make it. Nil leaves it out.
    static func boundaryItem(ofKind kind: String, alignment: NSRectAlignment)
        -> NSCollectionLayoutBoundarySupplementaryItem?
    func configure(with content: Content?)
}

extension SectionBoundary {
    public static func boundaryItem(ofKind kind: String, alignment: NSRectAlignment)
        -> NSCollectionLayoutBoundarySupplementaryItem?
    {
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(20))
        return NSCollectionLayoutBoundarySupplementaryItem(layoutSize: size, elementKind: kind, alignment: alignment)
    }
}

/// The header or footer of a section that has none.
public final class NoBoundary: UICollectionReusableView, SectionBoundary {
    public static func boundaryItem(ofKind kind: String, alignment: NSRectAlignment)
        -> NSCollectionLayoutBoundarySupplementaryItem?
    { nil }
    public func configure(with content: Never?) {}
}
