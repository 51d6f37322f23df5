import type { server as english } from "../../en/cli/server.ts";

const recover = (rest = ""): string => `\`action-points recover${rest}\` (avec le même --data, s’il y en a un)`;

export const server: typeof english = {
  causes: {
    denied: "l’accès est refusé",
    readOnly: "il est en lecture seule",
    full: "le disque est plein",
    failing: "le disque est plein ou défaillant",
    notAFolder: "une partie du chemin est un fichier",
    notCreated: "il ne peut pas être créé",
    locked: "un autre programme l’a verrouillé",
    noAddress: "cette machine n’a pas cette adresse",
  },
  errors: {
    "port-in-use": (port) =>
      `Le port ${port} est déjà pris : arrêtez l’autre programme, ou changez de port avec --port.`,
    "cannot-listen": (address, cause) => `Impossible d’écouter sur ${address} : ${cause}.`,
    "invalid-public-url": (url) =>
      `L’adresse publique doit ressembler à https://example.org/ ou https://example.org/table/, et non à ${url}.`,
    "invalid-origin": (origin) =>
      `Une origine autorisée doit ressembler à https://example.org ou http://localhost:30000, sans chemin ni joker, et non à ${origin}.`,
    "unusable-folder": (folder, cause) => `Impossible d’utiliser le dossier de données ${folder} : ${cause}.`,
    "folder-in-use": (folder) =>
      `Un autre serveur utilise déjà ${folder} : arrêtez-le, ou changez de dossier avec --data.`,
    "no-database": (folder) =>
      `Aucun serveur n’a gardé de tables dans ${folder} : indiquez le bon dossier avec --data.`,
    "newer-database": (file) =>
      `${file} vient d’une version plus récente et n’a pas été modifié : mettez action-points à jour.`,
    "damaged-database": (file) =>
      `${file} est endommagé, ou n’est pas une base d’action-points, et n’a pas été modifié : serveur arrêté, lancez ${recover()} pour revenir à une sauvegarde.`,
    "missing-database": (file) =>
      `${file} a disparu, alors que des tables y étaient gardées : remettez-le en place, ou lancez ${recover()} pour revenir à une sauvegarde. Pour repartir de zéro, déplacez son dossier.`,
    "lost-changes": (file) =>
      `${file}-wal a été endommagé ou supprimé : les derniers instants de jeu avant l’arrêt brutal sont perdus. Tout ce qui précède est conservé : vérifiez la fin du journal.`,
    "stray-wal": (file) =>
      `Une autre copie a pris la place de ${file} après un arrêt brutal, et elle s’ouvre telle qu’elle a été copiée. Le fichier -wal de la base remplacée se termine maintenant par .stray, et ne sert plus.`,
    "older-than-backup": (backup) =>
      `La sauvegarde ${backup} contient du jeu qui manque à la base, comme lorsqu’une copie plus ancienne est collée par-dessus. Pour le retrouver, arrêtez le serveur et lancez ${recover(` ${backup}`)}.`,
    "database-replaced": (file) =>
      `Une autre copie a pris la place de ${file} pendant que le serveur tournait : la partie est arrêtée. Arrêtez le serveur, puis redémarrez-le pour ouvrir cette copie.`,
    "links-replaced": (folder) =>
      `${folder} ne dit pas quels liens ont été retirés depuis cette sauvegarde : tous ont donc été remplacés. Ouvrez le nouveau lien du serveur, invitez de nouveau les joueurs, et reconnectez le salon Discord s’il y en a un.`,
    "no-sqlite": (platform) =>
      `Impossible de garder des tables sur cette machine : la bibliothèque SQLite, libsql, n’a pas de binaire installé pour ${platform}. Réinstallez action-points avec ses dépendances optionnelles ; sous Windows sur ARM, faites-le avec la version x64 de Node. Le site hors ligne, \`action-points static\`, s’en passe.`,
    "damaged-table": (table) =>
      `Le journal de la table ${table} est endommagé, et elle ne peut être ni jouée ni exportée : lancez ${recover(` --table ${table}`)} pour la récupérer dans une nouvelle table.`,
    "files-gone": (copy) =>
      `Le dossier de données, ou l’un de ses fichiers, a été supprimé ou déplacé : la partie est arrêtée. Toutes les tables ont été sauvées dans ${copy} : arrêtez le serveur, lancez ${recover(" latest")}, puis redémarrez-le.`,
    "files-gone-unsaved": (folder, cause) =>
      `${folder}, ou l’un de ses fichiers, a été supprimé ou déplacé : la partie est arrêtée, et aucune copie n’a pu y être sauvée : ${cause}. Laissez le serveur en marche, et remettez le dossier en place ou rendez-le utilisable : la copie est retentée chaque minute.`,
  },
};
