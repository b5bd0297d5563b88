import UIKit

/// Only the item size is required. The rest default to the layout's properties.
@MainActor public protocol WaterfallLayoutDelegate: UICollectionViewDelegate {
    /// Only the proportions count: every item is scaled to the width of a column.
    func collectionView(_ collectionView: UICollectionView, layout: WaterfallLayout, sizeForItemAt indexPath: IndexPath)
        -> CGSize

    func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, columnCountForSectionAt section: Int
    ) -> Int
    func collectionView(_ collectionView: UICollectionView, layout: WaterfallLayout, insetForSectionAt section: Int)
        -> UIEdgeInsets
    func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, heightForHeaderInSection section: Int
    ) -> CGFloat
    func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, heightForFooterInSection section: Int
    ) -> CGFloat
    func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, minimumColumnSpacingForSectionAt section: Int
    ) -> CGFloat
    func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
}

extension WaterfallLayoutDelegate {
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, columnCountForSectionAt section: Int
    ) -> Int { layout.columnCount }
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, insetForSectionAt section: Int
    ) -> UIEdgeInsets { layout.sectionInset }
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, heightForHeaderInSection section: Int
    ) -> CGFloat { layout.headerHeight }
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, heightForFooterInSection section: Int
    ) -> CGFloat { layout.footerHeight }
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, minimumColumnSpacingForSectionAt section: Int
    ) -> CGFloat { layout.minimumColumnSpacing }
    public func collectionView(
        _ collectionView: UICollectionView, layout: WaterfallLayout, minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat { layout.minimumInteritemSpacing }
}
