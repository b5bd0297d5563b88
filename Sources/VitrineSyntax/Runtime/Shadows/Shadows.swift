import Foundation
import SwiftParser
import SwiftSyntax

/// Declarations that a translated module gets in place of Foundation's and the standard library's.
///
/// A module's own declaration hides an imported one of the same signature, however a use of it is spelled. The same
/// declaration in a library of ours would only be ambiguous. The bodies call `VitrineFoundation`, which does the work.
///
/// A shadow whose signature is not exactly the original's hides nothing, and no error says so. Each needs a test.
struct Shadows {
    /// A test that imports the module with `@testable` sees both declarations, and must not find them ambiguous.
    private static let attributes: String = "@_disfavoredOverload @usableFromInline"

    private static let all: SourceFileSyntax = Parser.parse(
        source: [hiddenInputs, concurrency, differences].joined(separator: "\n"))

    private let module: Module
    private let partsByInheritedName: [String: [TypeInfo.Part]]

    init(module: Module) {
        self.module = module
        let pairs = module.index.types.flatMap(\.parts).flatMap { part in part.inheritedNames.map { ($0, part) } }
        partsByInheritedName = Dictionary(grouping: pairs, by: \.0).mapValues { $0.map(\.1) }
    }

    /// Parses the shadows on another core, which would be idle while a small module is read.
    static func prepare() { Thread.detachNewThread { _ = all } }

    /// The shadows that the module could use, and that clash with nothing of its own.
    var declarations: [String] {
        Self.all.statements.flatMap { statement -> [String] in
            guard let group = statement.item.as(ExtensionDeclSyntax.self) else {
                let shadow = statement.item.as(DeclSyntax.self).flatMap { Declaration($0, in: nil) }
                return shadow.map { isWanted($0) ? [code(of: $0)] : [] } ?? []
            }
            let wanted = group.memberBlock.members.compactMap { Declaration($0.decl, in: group) }.filter(isWanted)
            let head = "extension \(group.extendedType.trimmed) \(group.genericWhereClause?.trimmedDescription ?? "")"
            return wanted.isEmpty ? [] : ["\(head) {\n\(wanted.map(code).joined(separator: "\n"))\n}"]
        }
    }

    private var index: Index { module.index }

    private func code(of shadow: Declaration) -> String {
        let text = shadow.syntax.trimmedDescription
        let own = shadow.syntax.asProtocol((any WithAttributesSyntax).self)?.attributes.trimmedDescription ?? ""
        return "\(Self.attributes) \(own) nonisolated \(text.dropFirst(own.count))"
    }

    private func isWanted(_ shadow: Declaration) -> Bool {
        shadow.keywords.contains { word in module.files.contains { $0.words.contains(word) } }
            && !shadow.typeNames.contains(where: index.declares)
            && !(shadow.owner.map { clashes(shadow, inType: $0) } ?? clashesWithGlobal(shadow))
    }

    private func clashes(_ shadow: Declaration, inType owner: String) -> Bool {
        let own = [owner, "Foundation." + owner, "Swift." + owner].compactMap(index.type(named:))
            .filter { $0.declaration == nil }.flatMap(\.parts).filter { !$0.file.isImported }
        if own.flatMap({ Self.members(of: $0) }).contains(where: { redeclares($0, shadow) }) { return true }
        // A subclass could neither override the shadow nor call it as `super.init`.
        let subclasses = partsByInheritedName[owner] ?? []
        return subclasses.flatMap(Self.members).contains { member in
            member.isInitializer && shadow.isInitializer || member.isOverride && member.signature == shadow.signature
        }
    }

    private func clashesWithGlobal(_ shadow: Declaration) -> Bool {
        guard index.globalNames.contains(shadow.signature.name) else { return false }
        return module.files.flatMap { Self.declarations(in: $0.tree.statements, of: $0) }.contains {
            redeclares($0, shadow)
        }
    }

    /// A function that takes other labels or types only overloads the shadow.
    private func redeclares(_ own: Declaration, _ shadow: Declaration) -> Bool {
        guard own.signature == shadow.signature else { return false }
        guard let type = own.firstParameterType else { return true }
        return type == "Self" || type == shadow.firstParameterType || index.aliases[type] != nil
    }

    private static func members(of part: TypeInfo.Part) -> [Declaration] {
        declarations(in: part.syntax.memberBlock.members, of: part.file)
    }

    private static func declarations(in list: some SyntaxProtocol, of file: SourceFile) -> [Declaration] {
        file.conditions.items(in: list).compactMap { $0.as(DeclSyntax.self) }.compactMap { Declaration($0, in: nil) }
    }
}
