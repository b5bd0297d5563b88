import SwiftSyntax

/// The types of all of an app's modules, by their names.
struct TypeTable {
    let types: [AppDeclaration]
    /// Each type is here by its qualified name, both with and without that of its module.
    private var typesByName: [String: [AppDeclaration]] = [:]
    private var extensionsByType: [ObjectIdentifier: [AppDeclaration]] = [:]
    private var typesByInheritedName: [String: [AppDeclaration]] = [:]

    init(_ modules: [ParsedModule]) {
        let all = modules.flatMap(\.declarations).flatMap(\.descendants)
        types = all.filter(\.isType)
        for type in types {
            typesByName[type.qualifiedName, default: []].append(type)
            typesByName["\(type.module.name).\(type.qualifiedName)", default: []].append(type)
        }
        for part in all where part.isExtension {
            guard let extended = type(named: part.qualifiedName, from: part) else { continue }
            extensionsByType[ObjectIdentifier(extended), default: []].append(part)
        }
        for type in types {
            for name in Set(parts(of: type).flatMap(\.inheritedNames)) {
                typesByInheritedName[name, default: []].append(type)
            }
        }
    }

    /// The type that a name means where `user` is, or nil if it is not one of the app's.
    func type(named name: String, from user: AppDeclaration) -> AppDeclaration? {
        let scopes = sequence(first: user.qualifiedName) { scope in
            scope.lastIndex(of: ".").map { String(scope[..<$0]) }
        }
        for candidate in scopes.map({ "\($0).\(name)" }) + [name] {
            // A module's own type hides a library's, and the libraries come first.
            let found = typesByName[candidate]?.last {
                $0 !== user && user.module.sees($0.module) && ($0.file === user.file || !$0.isPrivate)
            }
            if let found { return found }
        }
        return nil
    }

    /// The types that list a name as their superclass or protocol, themselves or in an extension.
    func types(inheriting name: String) -> [AppDeclaration] { typesByInheritedName[name] ?? [] }

    /// The type's own declaration, and then its extensions.
    func parts(of type: AppDeclaration) -> [AppDeclaration] {
        [type] + (extensionsByType[ObjectIdentifier(type)] ?? [])
    }

    func members(of type: AppDeclaration) -> [AppDeclaration] { parts(of: type).flatMap(\.members) }

    /// The names of what a protocol gives to the types that conform to it, with those of the protocols that it refines.
    func memberNames(of adopted: AppDeclaration) -> [String] {
        var all = [adopted]
        var cursor = 0
        while cursor < all.count {
            let refined = all[cursor].inheritedNames.compactMap { type(named: $0, from: all[cursor]) }
            all += refined.filter { parent in !all.contains { $0 === parent } }
            cursor += 1
        }
        return all.flatMap(members).flatMap(\.names)
    }

    /// The class and those of its superclasses that are the app's, nearest first, and the name of the first that is not.
    func lineage(of type: AppDeclaration) -> (own: [AppDeclaration], base: String?) {
        var own = [type]
        var current = type
        var seen: Set<ObjectIdentifier> = []
        while seen.insert(ObjectIdentifier(current)).inserted {
            let aliased = current.syntax.as(TypeAliasDeclSyntax.self)?.initializer.value.names
            guard let name = (aliased ?? current.inheritedNames).first else { break }
            guard let parent = self.type(named: name, from: current) else { return (own, Self.lastName(in: name)) }
            if parent.syntax.is(ProtocolDeclSyntax.self) { break }
            if parent.group != nil { own.append(parent) }
            current = parent
        }
        return (own, nil)
    }

    private static func lastName(in name: String) -> String { String(name.split(separator: ".").last ?? "") }
}
