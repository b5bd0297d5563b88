import Foundation
import SwiftSyntax
import VitrineFiles
import VitrineProject

/// The public declarations of UIKit, without their bodies. Parsing all of its source would take longer than compiling
/// the user's, so this is kept in a file, and only the parts that a module refers to are parsed.
struct PlatformInterface: Codable {
    /// A type or an extension at the top level.
    private struct Part: Codable {
        let name: String
        /// A module that has one of these words needs this part.
        let keys: [String]
        let inherited: [String]
        let text: String
    }

    /// The parts are put in several files, so that they can be parsed side by side.
    private static let fileCount: Int = 8

    private let version: String
    private let parts: [Part]

    /// Where an installation has the interface ready, beside the sources that it was made from.
    static func installedPath(in sources: String) -> String { Files.join(sources, "PlatformInterface.json") }

    init(of sources: String, keptIn cache: String) throws {
        if let installed = FileManager.default.contents(atPath: Self.installedPath(in: sources)) {
            self = try JSONDecoder().decode(PlatformInterface.self, from: installed)
            return
        }
        let paths = try PlatformModules.outlined.map { Files.join(sources, $0) }.flatMap { folder in
            try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".swift") }.sorted()
                .map { "\(folder)/\($0)" }
        }
        version = (["/proc/self/exe"] + paths).map { path in
            var status = stat()
            stat(path, &status)
            return "\(status.st_size) \(status.st_mtim.tv_sec).\(status.st_mtim.tv_nsec)"
        }.joined(separator: " ")
        let kept = FileManager.default.contents(atPath: cache).flatMap {
            try? JSONDecoder().decode(PlatformInterface.self, from: $0)
        }
        if let kept, kept.version == version {
            parts = kept.parts
        } else {
            parts = try paths.concurrentMap { path in
                try SourceFile(path: path, isImported: true).tree.statements.compactMap(Self.part)
            }.flatMap(\.self)
            try? JSONEncoder().encode(self).write(to: URL(filePath: cache), options: .atomic)
        }
    }

    /// The parts that these words lead to, with all that those inherit.
    func files(for words: Set<String>) -> [SourceFile] {
        var names = Set(parts.filter { $0.keys.contains(where: words.contains) }.map(\.name))
        while case let more = parts.filter({ names.contains($0.name) }).flatMap(\.inherited),
            !names.isSuperset(of: more)
        {
            names.formUnion(more)
        }
        let texts = parts.filter { names.contains($0.name) }.map(\.text)
        return Array(0..<Self.fileCount).concurrentMap { number in
            let share = texts[texts.count * number / Self.fileCount..<texts.count * (number + 1) / Self.fileCount]
            return SourceFile(bytes: Array(share.joined(separator: "\n").utf8), path: "UIKit", isImported: true)
        }
    }

    private static func part(_ item: CodeBlockItemSyntax) -> Part? {
        guard let group = item.item.asProtocol((any DeclGroupSyntax).self), let (name, text) = outline(of: group) else {
            return nil
        }
        let members = group.memberBlock.members.map(\.decl)
        let requirements =
            group.is(ProtocolDeclSyntax.self) ? members.compactMap { $0.as(FunctionDeclSyntax.self)?.name.text } : []
        // Before Swift 4.2, UIView.ContentMode was UIViewContentMode.
        let nested = members.compactMap { $0.asProtocol((any DeclGroupSyntax).self) as? any NamedDeclSyntax }.map {
            name + $0.name.text
        }
        let inherited = group.inheritanceClause?.inheritedTypes.flatMap(\.type.names) ?? []
        return Part(name: name, keys: [name] + requirements + nested, inherited: inherited, text: text)
    }

    private static func outline(of group: any DeclGroupSyntax) -> (name: String, text: String)? {
        let extended = group.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        guard let name = extended ?? (group as? any NamedDeclSyntax)?.name.text,
            extended != nil || group.modifiers.has("public", "open")
        else { return nil }
        let members = group.memberBlock.members.compactMap { member -> String? in
            if let nested = member.decl.asProtocol((any DeclGroupSyntax).self) {
                return (nested as? any NamedDeclSyntax).map { "struct \($0.name.text) {}" }
            }
            let modifiers = member.decl.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? []
            guard group.is(ProtocolDeclSyntax.self) || modifiers.has("public", "open") else { return nil }
            if let function = member.decl.as(FunctionDeclSyntax.self) {
                // An optional requirement's default says nothing that the requirement does not.
                let isDefault =
                    extended != nil && function.body?.trimmedDescription.contains("throw Unimplemented") == true
                return isDefault ? nil : function.with(\.body, nil).trimmedDescription
            }
            return member.decl.as(InitializerDeclSyntax.self)?.with(\.body, nil).trimmedDescription
                ?? member.decl.as(VariableDeclSyntax.self)?.bindings.first.map { "var \($0.pattern.trimmed)" }
        }
        let generics = group.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause?
            .trimmedDescription
        let head =
            "\(group.introducer.text) \(name)\(generics ?? "")\(group.inheritanceClause?.trimmedDescription ?? "")"
        return (name, "\(head) {\n\(members.joined(separator: "\n"))\n}")
    }
}
