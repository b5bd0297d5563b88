import UIKit

/// UIKit's enumerations, by the names that scene files use.
enum Choices {
    typealias Of<Value> = [(name: String, value: Value)]

    static let textAlignments: Of<NSTextAlignment> = [
        ("natural", .natural), ("left", .left), ("center", .center), ("right", .right), ("justified", .justified),
    ]

    static let lineBreakModes: Of<NSLineBreakMode> = [
        ("byWordWrapping", .byWordWrapping), ("byCharWrapping", .byCharWrapping), ("byClipping", .byClipping),
        ("byTruncatingHead", .byTruncatingHead), ("byTruncatingMiddle", .byTruncatingMiddle),
        ("byTruncatingTail", .byTruncatingTail),
    ]

    static let contentModes: Of<UIView.ContentMode> = [
        ("scaleToFill", .scaleToFill), ("scaleAspectFit", .scaleAspectFit), ("scaleAspectFill", .scaleAspectFill),
        ("redraw", .redraw), ("center", .center), ("top", .top), ("bottom", .bottom), ("left", .left),
        ("right", .right),
        ("topLeft", .topLeft), ("topRight", .topRight), ("bottomLeft", .bottomLeft), ("bottomRight", .bottomRight),
    ]

    static let stackAlignments: Of<UIStackView.Alignment> = [
        ("fill", .fill), ("leading", .leading), ("top", .top), ("center", .center), ("trailing", .trailing),
        ("bottom", .bottom),
        ("firstBaseline", .firstBaseline), ("lastBaseline", .lastBaseline),
    ]

    static let stackDistributions: Of<UIStackView.Distribution> = [
        ("fill", .fill), ("fillEqually", .fillEqually), ("fillProportionally", .fillProportionally),
        ("equalSpacing", .equalSpacing),
        ("equalCentering", .equalCentering),
    ]

    static let scrollDirections: Of<UICollectionView.ScrollDirection> = [
        ("vertical", .vertical), ("horizontal", .horizontal),
    ]

    static let sectionInsetReferences: Of<UICollectionViewFlowLayout.SectionInsetReference> = [
        ("fromContentInset", .fromContentInset), ("fromSafeArea", .fromSafeArea),
        ("fromLayoutMargins", .fromLayoutMargins),
    ]

    static let orthogonalBehaviors: Of<UICollectionLayoutSectionOrthogonalScrollingBehavior> = [
        ("none", .none), ("continuous", .continuous),
        ("continuousGroupLeadingBoundary", .continuousGroupLeadingBoundary), ("paging", .paging),
        ("groupPaging", .groupPaging), ("groupPagingCentered", .groupPagingCentered),
    ]

    static let alignments: Of<NSRectAlignment> = [
        ("none", .none), ("top", .top), ("topLeading", .topLeading), ("leading", .leading),
        ("bottomLeading", .bottomLeading), ("bottom", .bottom), ("bottomTrailing", .bottomTrailing),
        ("trailing", .trailing), ("topTrailing", .topTrailing),
    ]

    static let edges: Of<NSDirectionalRectEdge> = [
        ("top", .top), ("leading", .leading), ("bottom", .bottom), ("trailing", .trailing), ("all", .all),
    ]

    static let tableStyles: Of<UITableView.Style> = [
        ("plain", .plain), ("grouped", .grouped), ("insetGrouped", .insetGrouped),
    ]
    static let separatorStyles: Of<UITableViewCell.SeparatorStyle> = [("singleLine", .singleLine), ("none", .none)]
    static let editingStyles: Of<UITableViewCell.EditingStyle> = [
        ("none", .none), ("delete", .delete), ("insert", .insert),
    ]

    static let cellStyles: Of<UITableViewCell.CellStyle> = [
        ("default", .default), ("subtitle", .subtitle), ("value1", .value1), ("value2", .value2),
    ]

    static let accessories: Of<UITableViewCell.AccessoryType> = [
        ("none", .none), ("disclosureIndicator", .disclosureIndicator), ("checkmark", .checkmark),
        ("detailButton", .detailButton), ("detailDisclosureButton", .detailDisclosureButton),
    ]

    static let categories: Of<UICollectionView.ElementCategory> = [
        ("cell", .cell), ("supplementary", .supplementaryView), ("decoration", .decorationView),
    ]
}
